import { fromPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { applyChange, planInstance } from "../index.ts";
import { expectBlame, placesOf, plain, resultOf, sensitiveIn } from "../testing/expectations.ts";
import {
  bytes,
  desire,
  ephemeral,
  failure,
  live,
  NO_OBJECT,
  type Quirks,
  secret,
  server,
  setUp,
  UNKNOWN,
  withAttribute,
} from "../testing/server.ts";
import { planDestroy } from "./plan-destroy.ts";

const PRIOR = live(
  { name: "a" },
  { private: bytes("old"), identity: fromPlain({ arn: "old" }), createBeforeDestroy: true },
);

async function apply(action: "create" | "update" | "delete", answer?: Quirks["apply"], name: unknown = "b", more = {}) {
  const prior = action === "create" ? undefined : PRIOR;
  const planner = setUp({ plan: { private: bytes("planned") } }).subject;
  const desired = desire({ name, password: ephemeral("hunter2") });
  const planned = action === "delete" ? planDestroy(planner, prior, desired) : planInstance(planner, desired, prior);
  const { subject, ...seen } = setUp({ apply: answer }, more);
  const config = action === "delete" ? undefined : desired.config;
  return { ...(await applyChange(subject, resultOf(await planned).change, config, prior)), ...seen };
}

test("a create sends the plan's private data and the write-only value, and stores the marked answer", async () => {
  const identity = fromPlain({ arn: "new" });
  const { object, diagnostics, calls, events } = await apply(
    "create",
    { private: bytes("new"), identity },
    secret("b"),
  );
  expect(diagnostics).toEqual([]);
  expect(calls[0].private).toEqual(bytes("planned"));
  expect(plain(calls[0].config)).toMatchObject({ password: "hunter2" });
  expect(object).toMatchObject({ status: "ready", private: bytes("new"), identity });
  expect(plain(object.value)).toMatchObject({ id: "new", name: "b", password: null });
  expect(sensitiveIn(object.value)).toEqual([".name", ".token"]);
  expect(events).toMatchObject([
    { type: "step-start", step: "apply", action: "create" },
    { type: "step-end", failed: false, value: object.value },
  ]);
});

test("an update keeps the object's history, and a delete leaves nothing", async () => {
  expect((await apply("update")).object).toMatchObject({ dependencies: PRIOR.dependencies, createBeforeDestroy: true });
  expect(await apply("delete")).toMatchObject({ object: undefined, diagnostics: [] });
});

test("neither a no-op nor a change in sensitivity alone calls the provider", async () => {
  expect(await apply("update", {}, "a")).toMatchObject({ object: PRIOR, calls: [], events: [] });
  const { object, calls } = await apply("update", {}, secret("a"));
  expect(calls).toEqual([]);
  expect(sensitiveIn(object.value)).toEqual([".name", ".token"]);
  expect(object.private).toEqual(PRIOR.private);
});

test("a configuration that is still unknown is refused", async () => {
  const result = await apply("update", {}, UNKNOWN);
  expect(placesOf(result)).toEqual(["name"]);
  expect(result).toMatchObject({ object: PRIOR, calls: [] });
});

const made = (attributes = {}) => server({ id: "new", name: "b", ...attributes });

test.each([
  ["unknowns", { value: made({ id: UNKNOWN, zone: UNKNOWN }) }, ["web.id", "web.zone"], { id: null, zone: null }],
  ["a write-only value", { value: made({ password: "hunter2" }) }, ["web.password"], { id: "new", password: null }],
  ["a value that is not the planned one", { value: made({ name: "c" }) }, ["web.name"], { name: "c" }],
  ["an unknown identity", { identity: fromPlain({ arn: UNKNOWN }) }, ["identity.arn"], { id: "new" }],
])("a create that gives %s is blamed, and its object is stored as tainted", async (_, answer, texts, stored) => {
  const result = await apply("create", answer);
  expectBlame(result, ...texts);
  expect(result.object).toMatchObject({ status: "tainted", identity: undefined });
  expect(plain(result.object.value)).toMatchObject(stored);
});

test.each([
  ["update", "a value of the wrong type", withAttribute(made(), "name", 1), "web.name"],
  ["update", "null", NO_OBJECT, "left no object"],
  ["create", "null", NO_OBJECT, "left no object"],
  ["update", "no answer", undefined, "neither a result nor an error"],
  ["delete", "no answer", undefined, "neither a result nor an error"],
] as const)("after a %s, %s is blamed and the state stays as it was", async (action, _, value, text) => {
  const result = await apply(action, { value, legacy: true });
  expectBlame(result, text);
  expect(result.object).toBe(action === "create" ? undefined : PRIOR);
});

test("an object that survives its delete is blamed and stored", async () => {
  const result = await apply("delete", { value: made() });
  expectBlame(result, "still there");
  expect(result.object).toMatchObject({ status: "ready", dependencies: PRIOR.dependencies });
});

test("the legacy SDK may stray from its plan", async () => {
  const { object, diagnostics } = await apply("create", { value: made({ name: "B" }), legacy: true });
  expect([object.status, plain(object.value).name, diagnostics]).toEqual(["ready", "B", []]);
});

test("the blame for a broken promise does not show a secret", async () => {
  const result = await apply("create", { value: made({ name: "hunter3" }) }, secret("hunter4"));
  expectBlame(result, "web.name");
  expect(result.diagnostics[0].detail).not.toContain("hunter");
});

test.each([
  ["create", "tainted"],
  ["update", "ready"],
  ["delete", "ready"],
] as const)(
  "a failed %s keeps the prior object, or stores the partial one as %s, without blame",
  async (action, status) => {
    for (const value of [undefined, NO_OBJECT]) {
      const { object, diagnostics } = await apply(action, { value, diagnostics: failure() });
      expect(object).toBe(action === "create" ? undefined : PRIOR);
      expect(diagnostics).toHaveLength(1);
    }
    const partial = await apply(action, { value: made({ name: "half" }), diagnostics: failure() });
    expect(partial.diagnostics).toHaveLength(1);
    expect([partial.object.status, plain(partial.object.value).name]).toEqual([status, "half"]);
    expect(partial.events.at(-1)).toMatchObject({ failed: true });
    if (action !== "create")
      expect(partial.object).toMatchObject({ dependencies: PRIOR.dependencies, identity: PRIOR.identity });
  },
);

test("a hook that throws at the start prevents the call, and at the end loses no object", async () => {
  const throwingAt = (type: string) => ({
    hook(event) {
      if (event.type === type) throw new Error("not today");
    },
  });
  const stopped = [{ summary: "Stopped by a hook" }];
  expect(await apply("delete", {}, "b", throwingAt("step-start"))).toMatchObject({
    object: PRIOR,
    calls: [],
    diagnostics: stopped,
  });
  expect(await apply("create", {}, "b", throwingAt("step-end"))).toMatchObject({
    object: { status: "ready" },
    diagnostics: stopped,
  });
});
