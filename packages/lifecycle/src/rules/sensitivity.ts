import type { Change } from "@planwalk/plans";
import { type BlockSchema, sensitivePaths } from "@planwalk/schema";
import { containsMark, markedPaths, markPaths, pathsEqual, type Value } from "@planwalk/values/internal";
import { isUnchanged } from "./unknowns.ts";

/**
 * Providers never see marks, so they are put back on each answer: a value is sensitive where the one that it came from
 * was, and where the schema says so. No other mark comes back.
 */
export function withSensitivity(block: BlockSchema, answer: Value, source: Value): Value {
  const bySchema = sensitivePaths(block, answer);
  const paths = containsMark(source, "sensitive") ? [...markedPaths(source, "sensitive"), ...bySchema] : bySchema;
  return paths.length === 0 ? answer : markPaths(answer, paths, "sensitive");
}

export function sameSensitivity(a: Value, b: Value): boolean {
  if (!containsMark(a, "sensitive") && !containsMark(b, "sensitive")) return true;
  const inA = markedPaths(a, "sensitive");
  const inB = markedPaths(b, "sensitive");
  // Values keep their parts in a fixed order, so the same paths come in the same order.
  return inA.length === inB.length && inA.every((path, index) => pathsEqual(path, inB[index] ?? []));
}

/** Such an update changes only the state. The provider, which knows nothing of marks, is not called. */
export function isOnlySensitivity({ action, before, after }: Change): boolean {
  return action === "update" && !sameSensitivity(before, after) && isUnchanged(before, after);
}
