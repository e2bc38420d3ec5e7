import type { Outcome } from "@planwalk/diagnostics";
import fc from "fast-check";
import { expect, test } from "vitest";
import { covers, isPartlyExpanded, parseInstanceAddress, parseTarget, targetContains } from "./index.ts";
import { parentModule } from "./modules.ts";
import { compareInstances } from "./order.ts";
import { parseConfigAddress } from "./parse.ts";
import { targetTouchesConfig } from "./targets.ts";
import { anyInstance } from "./testing/arbitraries.ts";

function parsed<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) throw new Error(outcome.diagnostics[0]?.detail);
  return outcome.value;
}
const instance = (text: string) => parsed(parseInstanceAddress(text));
const target = (text: string) => parsed(parseTarget(text));

test("instances sort as in a plan", () => {
  const inRoot = ["data.z.z", "a.a", "a.a[2]", "a.a[10]", 'a.a["10"]', 'a.a["\ufffd"]', 'a.a["😀"]', "a.a[*]", "a.b"];
  const sorted = [...inRoot, "module.a[1].a.a", "module.z.a.a", "module.a.module.a.a.a"];
  const result = sorted.toReversed().map(instance).sort(compareInstances);
  expect(result.map(({ text }) => text)).toEqual(sorted);
});

test("the order is total", () => {
  const isTotal = fc.property(anyInstance, anyInstance, anyInstance, (a, b, c) => {
    expect(compareInstances(a, b) === 0).toBe(a.text === b.text);
    expect(Math.sign(compareInstances(a, b)) + Math.sign(compareInstances(b, a))).toBe(0);
    if (compareInstances(a, b) < 0 && compareInstances(b, c) < 0) expect(compareInstances(a, c)).toBeLessThan(0);
  });
  fc.assert(isTotal, { seed: 3, numRuns: 500 });
});

test.each([
  ["a.b", "a.b[0]", true],
  ["a.b[0]", "a.b[1]", false],
  ["a.b[0]", 'a.b["0"]', false],
  ["a.b[0]", "a.b[*]", true],
  ["a.b", "data.a.b", false],
  ["a.b", "module.m.a.b", false],
  ["module.m", "module.m[1].module.n.a.b", true],
  ["module.m[0]", "module.m[1].a.b", false],
  ["module.m.a.b", "module.m[0].a.b", false],
  ["module.m.module.n", "module.m[0].module.n.a.b", false],
])("the target %s against %s: %s", (named, candidate, expected) => {
  expect(targetContains(target(named), instance(candidate))).toBe(expected);
});

test("a target touches a block whatever its keys", () => {
  const block = parsed(parseConfigAddress("module.m.a.b"));
  const touches = (text: string) => targetTouchesConfig(target(text), block);
  expect(["module.m[3]", "module.m[3].a.b[1]", "module.n", "a.b"].map(touches)).toEqual([true, true, false, false]);
});

test("a partly expanded address covers the instances that agree with its known keys", () => {
  const pattern = instance("module.a[0].module.b[*].t.n[*]");
  expect(isPartlyExpanded(pattern)).toBe(true);
  expect(isPartlyExpanded(parentModule(pattern.module))).toBe(false);
  expect(covers(pattern, instance('module.a[0].module.b["x"].t.n'))).toBe(true);
  expect(covers(pattern, instance('module.a[1].module.b["x"].t.n'))).toBe(false);
  expect(covers(pattern, instance("module.a[0].module.b[0].t.other"))).toBe(false);
  expect(covers(pattern.module, instance("module.a[0].module.b[0].module.c.t.other"))).toBe(true);
});
