import { type BlockSchema, blockType, writeOnlyPaths } from "@planwalk/schema/internal";
import { conformanceProblems, type Problem, type Value, valueAt } from "@planwalk/values/internal";
import { unknownPaths } from "../rules/unknowns.ts";

const NO_PROBLEMS: readonly Problem[] = [];

/** Every object has the type of its schema. The other checks assume this one. */
export function typeProblems(block: BlockSchema, value: Value): readonly Problem[] {
  return conformanceProblems(value.type, blockType(block));
}

/** Only a plan may hold unknowns. */
export function unknownProblems(value: Value): readonly Problem[] {
  if (value.isWhollyKnown) return NO_PROBLEMS;
  return unknownPaths(value).map((path) => ({ path, message: "the value is unknown, which only a plan may be" }));
}

/** A write-only attribute always comes back null, or its value would reach the plan and the state. */
export function writeOnlyProblems(block: BlockSchema, value: Value): readonly Problem[] {
  const paths = writeOnlyPaths(block, value);
  if (paths.length === 0) return NO_PROBLEMS;
  return paths
    .filter((path) => valueAt(value, path)?.kind !== "null")
    .map((path) => ({ path, message: "a write-only attribute came back with a value" }));
}

/** All that stands against keeping an object in the state. */
export function storageProblems(block: BlockSchema, value: Value): readonly Problem[] {
  const wrongType = typeProblems(block, value);
  if (wrongType.length > 0) return wrongType;
  const unknown = unknownProblems(value);
  return unknown.length > 0 ? unknown : writeOnlyProblems(block, value);
}
