import { parseInstanceAddress, parseModuleAddress } from "@planwalk/addrs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Deferrals, waitBecause } from "./index.ts";

const at = (text) => parseInstanceAddress(text).value;
const cause = { kind: "count", subject: "x.seed[*]", unknowns: [] };
const wait = waitBecause(cause);
const MODULE = parseModuleAddress("module.m[*]").value;

const REPORTS = {
  instance: (deferrals) => deferrals.deferInstance(at("data.x.a"), "absent_prereq", "read", wait),
  expansion: (deferrals) => deferrals.deferExpansion(at("x.b[*]"), "placeholder", wait),
  ephemeral: (deferrals) => deferrals.deferEphemeral(at("ephemeral.x.c"), wait),
  module: (deferrals) => deferrals.deferModule(MODULE, wait),
};

function withAll(options) {
  const deferrals = new Deferrals(options);
  for (const report of Object.values(REPORTS)) report(deferrals);
  return deferrals;
}

test.each(Object.keys(REPORTS))("one deferred %s makes the plan incomplete", (kind) => {
  const deferrals = new Deferrals();
  expect(deferrals.isComplete).toBe(true);
  REPORTS[kind](deferrals);
  expect(deferrals.isComplete).toBe(false);
});

test("changes and modules are listed with their causes, and ephemeral deferrals never", () => {
  const deferrals = withAll();
  expect(deferrals.changes().toSorted((a, b) => a.change.localeCompare(b.change))).toEqual([
    { reason: "instance_count_unknown", change: "placeholder", causes: [cause] },
    { reason: "absent_prereq", change: "read", causes: [cause] },
  ]);
  expect(deferrals.modules()).toEqual([{ address: MODULE, causes: [cause] }]);
});

test("changes are listed in the order of their addresses, however they were reported", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(200)), (keys) => {
      const deferrals = new Deferrals();
      for (const key of keys) deferrals.deferInstance(at(`x.a[${key}]`), "deferred_prereq", key, wait);
      expect(deferrals.changes().map(({ change }) => change)).toEqual(keys.toSorted((a, b) => a - b));
    }),
  );
});

test("an instance waits for what its inputs wait for, and for nothing else", () => {
  expect([withAll().waitFor(at("x.z"), wait), withAll().waitFor(at("x.z"), undefined)]).toEqual([wait, undefined]);
});

test("with something deferred outside, everything waits and even an empty plan is incomplete", () => {
  const deferrals = new Deferrals({ external: "component.net" });
  expect([deferrals.isComplete, deferrals.waitFor(at("x.a"), undefined).cause.subject]).toEqual([
    false,
    "component.net",
  ]);
});

test("with deferral off nothing is recorded", () => {
  const deferrals = withAll({ allowed: false, external: "component.net" });
  expect([deferrals.isComplete, deferrals.changes(), deferrals.modules(), deferrals.waitFor(at("x.a"), wait)]).toEqual([
    true,
    [],
    [],
    undefined,
  ]);
});

test.each(Object.keys(REPORTS))("reporting the same %s twice is a caller's bug", (kind) => {
  expect(() => REPORTS[kind](withAll())).toThrow("already deferred");
});

test.each([
  ["can have no change", (deferrals) => deferrals.deferInstance(at("ephemeral.x.d"), "absent_prereq", "", wait)],
  ["is not ephemeral", (deferrals) => deferrals.deferEphemeral(at("x.d"), wait)],
  ["not an instance", (deferrals) => deferrals.deferInstance(at("x.d[*]"), "absent_prereq", "", wait)],
  ["not an unknown expansion", (deferrals) => deferrals.deferExpansion(at("x.d"), "", wait)],
  ["already deferred", (deferrals) => deferrals.waitFor(at("data.x.a"), undefined)],
])("a caller's bug: %s", (message, misuse) => {
  expect(() => misuse(withAll())).toThrow(message);
});

test("a deposed object is deferred apart from the current one", () => {
  const deferrals = new Deferrals();
  deferrals.deferInstance(at("x.a"), "deferred_prereq", "delete", wait, "00000001");
  expect([deferrals.waitOf(at("x.a")), deferrals.changes().length]).toEqual([undefined, 1]);
});
