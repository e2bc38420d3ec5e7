import { expect, test } from "vitest";
import { satisfiesConstraints } from "./constraints.ts";
import { compareVersions } from "./version.ts";

test.each([
  ["3.9.0", "3.9", true],
  ["3.9.1", "3.9", false],
  ["3.9.0", "~> 3", true],
  ["4.0.0", "~> 3", false],
  ["3.10.0", "~> 3.9", true],
  ["3.10.0", "~>3.9.0", false],
  ["3.9.0", "> 3, != 3.9", false],
  ["3.9.0", "<= 3", false],
  ["4.0.0-rc1", ">= 3", false],
  ["4.0.0-rc1", "= 4.0.0-rc1", true],
  ["3.9.0", "newest", false],
])("%s against %s: %s", (version, constraint, expected) => {
  expect(satisfiesConstraints(version, [constraint])).toBe(expected);
});

test("versions sort by Semantic Versioning", () => {
  const sorted = ["junk", "1.0.0-a", "1.0.0-a.2", "1.0.0-a.10", "1.0.0-a.b", "1.0.0", "1.2.0", "1.10.0"];
  expect(sorted.toReversed().sort(compareVersions)).toEqual(sorted);
});
