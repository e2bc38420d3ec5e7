import type { LiveObject } from "@planwalk/states";
import { expect, test } from "vitest";
import { type Desired, planInstance } from "../index.ts";
import { expectBlame, plain, resultOf } from "../testing/expectations.ts";
import { desire, live, NO_OBJECT, path, type Quirks, server, setUp, UNKNOWN } from "../testing/server.ts";
import { replanInstance } from "./replan.ts";

async function replan(first: Desired, second: Desired, prior?: LiveObject, quirks?: Quirks) {
  const { change } = resultOf(await planInstance(setUp().subject, first, prior));
  return replanInstance(setUp(quirks).subject, second, prior, change);
}

test("the second plan fills in unknowns, and may find an update needless", async () => {
  const update = resultOf(await replan(desire({ name: UNKNOWN }), desire({ name: "b" }), live({ name: "a" })));
  expect([update.action, plain(update.after).name]).toEqual(["update", "b"]);
  expect(resultOf(await replan(desire({ name: UNKNOWN }), desire({ name: "a" }), live({ name: "a" }))).action).toBe(
    "no-op",
  );
});

test("a replacement gives its create, even if the unknown that forced it turns out equal", async () => {
  const create = resultOf(await replan(desire({ zone: UNKNOWN }), desire({ zone: "a" }), live({ zone: "a" })));
  expect(create).toMatchObject({ action: "create", before: NO_OBJECT, reason: "replace_because_cannot_update" });
});

test("a provider that changes a known value or the action, or defers this late, is blamed", async () => {
  const desired = desire({ name: "b" });
  expectBlame(await replan(desired, desired, live(), { plan: { value: server({ id: "x", name: "b" }) } }), "web.id");
  expectBlame(await replan(desired, desired, live(), { plan: { requiresReplace: [path("name")] } }), "web.name");
  expectBlame(await replan(desired, desired, live(), { plan: { deferred: "absent_prereq" } }), "put off");
});

test("the legacy SDK is not excused from its first plan", async () => {
  const quirks = { plan: { legacy: true, value: server({ id: UNKNOWN, name: "B" }) } };
  expectBlame(await replan(desire({ name: "b" }), desire({ name: "b" }), undefined, quirks), "web.name");
});
