import { attributeStep, identical, type Path, type Problem, type Value } from "@planwalk/values";
import { isPresent, isSingular, memberOf } from "../model/members.ts";
import type { BlockSchema, NestedBlockSchema } from "../model/schema.ts";
import {
  type Comparison,
  partProblems,
  setProblems,
  stateOf,
  valueCompatibilityProblems,
  valueProblems,
} from "./compatible-value.ts";

/** Where the result of an apply, or a later plan, breaks what `planned` promised. */
export function resultProblems(block: BlockSchema, planned: Value, actual: Value): Problem[] {
  const problems: Problem[] = [];
  blockProblems(block, planned, actual, [], problems);
  return problems;
}

function blockProblems(block: BlockSchema, planned: Value, actual: Value, path: Path, problems: Problem[]): void {
  if (planned.kind === "null" || actual.kind === "null") {
    if (planned.kind !== actual.kind)
      problems.push({ message: `the plan had ${stateOf(planned)}, but now there is ${stateOf(actual)}`, path });
    return;
  }
  block.attributes.forEach((attribute, name) => {
    const before = memberOf(planned, name);
    const after = memberOf(actual, name);
    if (identical(before, after)) return;
    const memberPath = [...path, attributeStep(name)];
    // Even the keys inside a secret are not to be shown.
    const isSecret = attribute.sensitive || before.deepMarks.length > 0 || after.deepMarks.length > 0;
    if (!isSecret) valueProblems(before, after, memberPath, problems);
    else if (valueCompatibilityProblems(before, after).length > 0)
      problems.push({ message: "a sensitive value differs from the planned one", path: memberPath });
  });
  block.blocks.forEach((nested, name) => {
    const before = memberOf(planned, name);
    const after = memberOf(actual, name);
    if (!identical(before, after)) nestedProblems(nested, before, after, [...path, attributeStep(name)], problems);
  });
}

function nestedProblems(
  { nesting, block }: NestedBlockSchema,
  planned: Value,
  actual: Value,
  path: Path,
  problems: Problem[],
): void {
  // An unknown stood for a dynamic block, which may have made any number of blocks.
  if (planned.kind === "unknown") return;
  const compare: Comparison = (before, after, at, found) => blockProblems(block, before, after, at, found);
  if (isSingular(nesting)) compare(planned, actual, path, problems);
  else if (planned.kind === "set" && actual.kind === "set") setProblems(planned, actual, path, compare, problems);
  else if (isPresent(planned) && isPresent(actual)) partProblems(planned, actual, path, compare, problems);
}
