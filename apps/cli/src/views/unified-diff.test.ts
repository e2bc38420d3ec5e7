import { applyPatch } from "diff";
import { expect, test } from "vitest";
import { unifiedDiff } from "./unified-diff.ts";

test.each([
  [3, "\n"],
  [600, "\n"],
  [600, ""],
])("a diff of %i changed lines can be applied", (count, end) => {
  const lines = (between) => Array.from({ length: count }, (_, i) => `k${i}${between}1`).join("\n") + end;
  expect(applyPatch(lines("="), unifiedDiff("a.tf", lines("="), lines(" = ")))).toBe(lines(" = "));
});
