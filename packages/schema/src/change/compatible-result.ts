import { attributeStep, identical, type Path, type Problem, type Value } from "@planwalk/values";
import { isPresent, isSingular, memberOf } from "../model/members.ts";
import type { BlockSchema, NestedBlockSchema } from "../model/schema.ts";
import { type Comparison, partProblems, setProblems, stateOf, valueProblems } from "./compatible-value.ts";

/** Where the result of an apply, or a later plan, breaks what `planned` promised. */
export function resultProblems(block: BlockSchema, planned: Value, actual: Value): Problem[] {
  return [...blockProblems(block, planned, actual, [])];
}

function* blockProblems(block: BlockSchema, planned: Value, actual: Value, path: Path): Generator<Problem> {
  if (planned.kind === "null" || actual.kind === "null") {
    if (planned.kind !== actual.kind)
      yield { message: `the plan had ${stateOf(planned)}, but now there is ${stateOf(actual)}`, path };
    return;
  }
  for (const [name, attribute] of block.attributes) {
    const before = memberOf(planned, name);
    const after = memberOf(actual, name);
    if (identical(before, after)) continue;
    const memberPath = [...path, attributeStep(name)];
    const problems = valueProblems(before, after, memberPath);
    // Even the keys inside a secret are not to be shown.
    const isSecret = attribute.sensitive || before.deepMarks.length > 0 || after.deepMarks.length > 0;
    if (!isSecret) yield* problems;
    else if (!problems.next().done)
      yield { message: "a sensitive value differs from the planned one", path: memberPath };
  }
  for (const [name, nested] of block.blocks) {
    const before = memberOf(planned, name);
    const after = memberOf(actual, name);
    if (!identical(before, after)) yield* nestedProblems(nested, before, after, [...path, attributeStep(name)]);
  }
}

function* nestedProblems(
  { nesting, block }: NestedBlockSchema,
  planned: Value,
  actual: Value,
  path: Path,
): Generator<Problem> {
  // An unknown stood for a dynamic block, which may have made any number of blocks.
  if (planned.kind === "unknown") return;
  const compare: Comparison = (before, after, at) => blockProblems(block, before, after, at);
  if (isSingular(nesting)) yield* compare(planned, actual, path);
  else if (planned.kind === "set" && actual.kind === "set") yield* setProblems(planned, actual, path, compare);
  else if (isPresent(planned) && isPresent(actual)) yield* partProblems(planned, actual, path, compare);
}
