import type { LiveObject } from "@planwalk/states";
import { containsMark, fromPlain, mapType, stringType, unknownValue } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { type Desired, planInstance } from "../index.ts";
import { expectBlame, placesOf, plain, resultOf, sensitiveIn } from "../testing/expectations.ts";
import {
  bytes,
  caution,
  desire,
  ephemeral,
  failure,
  live,
  NO_OBJECT,
  path,
  type Quirks,
  secret,
  server,
  setUp,
  UNKNOWN,
} from "../testing/server.ts";
import { planDestroy, planForget } from "./plan-destroy.ts";
import { validateInstance } from "./validate.ts";

async function plan(desired: Desired, prior?: LiveObject, quirks?: Quirks) {
  return resultOf(await planInstance(setUp(quirks).subject, desired, prior)).change;
}

test("the provider validates, then plans the configuration merged into the prior object", async () => {
  const meta = fromPlain({ module: "network" });
  const { subject, calls, methods } = setUp({}, { meta });
  await planInstance(subject, desire({ name: "b" }), live({ name: "a" }, { private: bytes("kept") }));
  expect(methods()).toEqual(["validateConfig", "plan"]);
  expect(plain(calls[1].proposed)).toMatchObject({ id: "old", name: "b" });
  expect(calls[1]).toMatchObject({ private: bytes("kept"), meta });
});

test("a provider's error points at its attribute, or at the block, and ends the plan", async () => {
  const { subject, methods } = setUp({ validateConfig: { diagnostics: [...failure(path("zone")), ...failure()] } });
  expect(placesOf(await planInstance(subject, desire(), undefined))).toEqual(["zone", "header"]);
  expect(methods()).toEqual(["validateConfig"]);
});

test("no object is a create, an equal one a no-op, and a different or unknown value an update", async () => {
  expect(await plan(desire({ zone: "a" }))).toMatchObject({ action: "create", replacePaths: [] });
  expect((await plan(desire({ name: "a" }), live({ name: "a" }))).action).toBe("no-op");
  expect((await plan(desire({ name: "b" }), live({ name: "a" }))).action).toBe("update");
  expect((await plan(desire({ name: UNKNOWN }), live({ name: "a" }))).action).toBe("update");
});

test("a change in sensitivity alone is an update, even where a change of value would replace", async () => {
  const change = await plan(desire({ zone: secret("a") }), live({ zone: "a" }));
  expect(change.action).toBe("update");
  expect(sensitiveIn(change.after)).toEqual([".token", ".zone"]);
  expect((await plan(desire({ zone: "a" }), live({ zone: secret("a") }))).action).toBe("update");
});

test.each([
  ["a", "no-op"],
  ["b", "delete-then-create"],
  [UNKNOWN, "delete-then-create"],
])("a path that requires replacement counts only if its value may change (%#)", async (zone, action) => {
  const change = await plan(desire({ zone }), live({ zone: "a" }));
  expect(change.action).toBe(action);
  expect(change.replacePaths).toEqual(action === "no-op" ? [] : [path("zone")]);
});

test("a path that requires replacement counts once, and may be missing or inside an unknown on one side", async () => {
  const quirks = { plan: { requiresReplace: [path("tags.[a]"), path("tags.[a]")] } };
  for (const [before, after] of [
    [{ a: "1" }, {}],
    [{}, { a: "1" }],
    [{}, unknownValue(mapType(stringType))],
  ]) {
    expect((await plan(desire({ tags: after }), live({ tags: before }), quirks)).replacePaths).toHaveLength(1);
  }
});

test("a write-only attribute reaches the provider and not the change, and may require replacement", async () => {
  const { subject, calls } = setUp({ plan: { requiresReplace: [path("password")] } });
  const { change } = resultOf(await planInstance(subject, desire({ password: ephemeral("hunter2") }), live()));
  expect(plain(calls[1].config)).toMatchObject({ password: "hunter2" });
  expect(plain(change.after)).toMatchObject({ password: null });
  expect(containsMark(change.after, "ephemeral")).toBe(false);
  expect(change.action).toBe("delete-then-create");
});

test("an ephemeral value anywhere else is an error at its attribute", async () => {
  const { subject, calls } = setUp();
  const config = server({ name: ephemeral("a"), tags: { a: ephemeral("b") }, password: ephemeral("c") });
  expect(placesOf({ diagnostics: await validateInstance(subject, config) })).toEqual(["name", "tags"]);
  expect(calls).toEqual([]);
});

test("a replacement is planned again from null, as written, with the first private data, and warns once", async () => {
  const { subject, calls } = setUp({
    plan: ({ prior }) => ({ private: bytes(prior.kind === "null" ? "second" : "first"), diagnostics: caution }),
  });
  const desired = desire({ zone: "b", name: "new" }, { ignoreChanges: [path("name")], createBeforeDestroy: true });
  const outcome = await planInstance(subject, desired, live({ zone: "a", name: "old" }));
  const { change } = resultOf(outcome);
  expect(calls[2]).toMatchObject({ prior: NO_OBJECT, private: bytes("first") });
  expect(change).toMatchObject({ action: "create-then-delete", reason: "replace_because_cannot_update" });
  expect(change.private).toEqual(bytes("second"));
  expect(plain(change.after)).toMatchObject({ id: "?", name: "new" });
  expect(sensitiveIn(change.after)).toEqual([".token"]);
  expect(outcome.diagnostics).toHaveLength(1);
});

test("a tainted object is planned once, as new, and shown as a replacement", async () => {
  const { subject, calls } = setUp();
  const prior = live({}, { status: "tainted", private: bytes("old") });
  const { change } = resultOf(await planInstance(subject, desire(), prior));
  expect(calls.slice(1)).toMatchObject([{ prior: NO_OBJECT, private: undefined }]);
  expect(change).toMatchObject({
    action: "delete-then-create",
    reason: "replace_because_tainted",
    before: prior.value,
  });
});

test.each([
  ["replace_by_request", "ready", "replace_by_request"],
  ["replace_by_request", "tainted", "replace_because_tainted"],
  ["replace_by_triggers", "tainted", "replace_by_triggers"],
] as const)("%s on a %s object has the reason %s", async (forceReplace, status, reason) => {
  const change = await plan(desire({}, { forceReplace }), live({}, { status }));
  expect(change).toMatchObject({ action: "delete-then-create", reason });
});

test("prevent_destroy refuses a replacement and a delete, but not an update", async () => {
  const { subject } = setUp();
  const guarded = { preventDestroy: true };
  expect(placesOf(await planInstance(subject, desire({ zone: "b" }, guarded), live()))).toEqual(["header"]);
  expect((await planInstance(subject, desire({}, guarded), live({}, { status: "tainted" }))).ok).toBe(false);
  expect(placesOf(await planDestroy(subject, live(), guarded))).toEqual(["header"]);
  expect((await plan(desire({ name: "b" }, guarded), live())).action).toBe("update");
});

test("a deferred plan is not held to the contract, and still hides write-only values", async () => {
  const { subject } = setUp({ plan: { deferred: "absent_prereq", value: server({ name: "other", password: "x" }) } });
  const { change, deferred } = resultOf(await planInstance(subject, desire({ name: "a" }), undefined));
  expect(deferred).toBe("absent_prereq");
  expect(plain(change.after)).toMatchObject({ name: "other", password: null });
});

test("a delete needs an object, and asks only a provider that wants to be asked", async () => {
  const options = { preventDestroy: false };
  const silent = setUp();
  expect(resultOf(await planDestroy(silent.subject, undefined, options)).change.action).toBe("no-op");
  const { change } = resultOf(await planDestroy(silent.subject, live({}, { private: bytes("a") }), options));
  expect(change).toMatchObject({ action: "delete", private: bytes("a") });
  expect(planForget(silent.subject, live()).action).toBe("forget");
  expect(silent.calls).toEqual([]);

  const capabilities = { planDestroy: true, moveResourceState: false };
  const asked = setUp({ plan: { private: bytes("b") } }, { capabilities });
  expect(resultOf(await planDestroy(asked.subject, live(), options)).change.private).toEqual(bytes("b"));
  const stubborn = setUp({ plan: { value: server() } }, { capabilities });
  expectBlame(await planDestroy(stubborn.subject, live(), options), "planned for a delete");
});
