import { expect, test } from "vitest";
import { warning } from "./diagnostic.ts";
import { error, failed, ok } from "./index.ts";
import { allOf, FAILED, Reporter } from "./reporter.ts";

const broken = error("Broken", "It is.");

test("a reporter gives the value of an outcome, or says that it failed", () => {
  const reporter = new Reporter();
  expect(reporter.take(ok(undefined, [warning("Odd", "It is.")]))).toBeUndefined();
  expect(reporter.hasErrors).toBe(false);
  expect(reporter.take(failed([broken]))).toBe(FAILED);
  expect(reporter.hasErrors).toBe(true);
  expect(reporter.drain().map(({ summary }) => summary)).toEqual(["Odd", "Broken"]);
  expect(reporter.drain()).toEqual([]);
});

test("a reporter about an address names it where a diagnostic names none", () => {
  const reporter = new Reporter();
  reporter.about("a.b").report([broken, { ...broken, address: "c.d" }]);
  expect(reporter.drain().map(({ address }) => address)).toEqual(["a.b", "c.d"]);
});

test("a cancel is reported once, when a step first asks", () => {
  const signal = { aborted: false };
  const reporter = new Reporter(signal);
  expect(reporter.mustStop()).toBe(false);
  signal.aborted = true;
  expect([reporter.about("a.b").mustStop(), reporter.mustStop()]).toEqual([true, true]);
  expect(reporter.drain().map(({ summary }) => summary)).toEqual(["Cancelled"]);
});

test("results fail together, and an absent one is no failure", () => {
  expect(allOf([1, undefined])).toEqual([1, undefined]);
  expect(allOf([1, FAILED])).toBe(FAILED);
});
