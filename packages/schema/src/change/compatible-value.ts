import {
  attributeStep,
  conformanceProblems,
  describeProblem,
  dynamicType,
  equals,
  identical,
  indexStep,
  type Path,
  type Problem,
  type SequenceValue,
  type Value,
} from "@planwalk/values";
import { isPresent, partAt, partsOf } from "../model/members.ts";
import { isFlat, Matcher, type Pin } from "./matcher.ts";

/** Adds what it finds to `problems`. */
export type Comparison = (planned: Value, actual: Value, path: Path, problems: Problem[]) => void;

/** Where `actual` breaks what `planned` promised. Only the unknown parts of a plan are free to change. */
export function valueCompatibilityProblems(planned: Value, actual: Value): Problem[] {
  return problemsBy(valueProblems, planned, actual);
}

function problemsBy(compare: Comparison, planned: Value, actual: Value): Problem[] {
  const problems: Problem[] = [];
  compare(planned, actual, [], problems);
  return problems;
}

export function valueProblems(planned: Value, actual: Value, path: Path, problems: Problem[]): void {
  if (identical(planned, actual) || planned.type === dynamicType) return;
  const mismatch = conformanceProblems(actual.type, planned.type)[0];
  if (mismatch) problems.push({ message: `the type changed: ${describeProblem(mismatch)}`, path });
  else if (planned.kind === "unknown") {
    if (equals(planned, actual).kind === "bool")
      problems.push({ message: "the value lies outside what the plan allowed", path });
  } else if (!isPresent(planned) || !isPresent(actual)) {
    if (planned.kind !== actual.kind)
      problems.push({ message: `the plan had ${stateOf(planned)}, but now there is ${stateOf(actual)}`, path });
  } else if (planned.kind === "set" && actual.kind === "set")
    setProblems(planned, actual, path, valueProblems, problems);
  else if (planned.kind === "string" || planned.kind === "number" || planned.kind === "bool") {
    problems.push({ message: "the value differs from the planned one", path });
  } else partProblems(planned, actual, path, valueProblems, problems);
}

export function stateOf(value: Value): string {
  return value.kind === "null" ? "null" : value.kind === "unknown" ? "an unknown value" : "a value";
}

export function partProblems(
  planned: Value,
  actual: Value,
  path: Path,
  compare: Comparison,
  problems: Problem[],
): void {
  const pathTo = (key: string | number) => [
    ...path,
    planned.kind === "object" ? attributeStep(String(key)) : indexStep(key),
  ];
  for (const [key, part] of partsOf(planned)) {
    const outcome = partAt(actual, key);
    if (outcome) compare(part, outcome, pathTo(key), problems);
    else problems.push({ message: "a planned element is missing", path: pathTo(key) });
  }
  for (const key of partsOf(actual).keys()) {
    if (!partAt(planned, key))
      problems.push({ message: "there is an element that was not planned", path: pathTo(key) });
  }
}

/** Each member needs a counterpart on the other side. Planned members may merge once known, but never multiply. */
export function setProblems(
  planned: SequenceValue,
  actual: SequenceValue,
  path: Path,
  compare: Comparison,
  problems: Problem[],
): void {
  const everyMember = new Matcher(actual.items);
  const unexplained = new Matcher(actual.items);
  let lost = 0;
  for (const member of planned.items) {
    const pins = promisedParts(member);
    const accepts = (outcome: Value) => problemsBy(compare, member, outcome).length === 0;
    let isFound = false;
    while (unexplained.take(pins, accepts)) isFound = true;
    if (!isFound && everyMember.find(pins, accepts) === undefined) lost++;
  }
  if (lost > 0) problems.push({ message: `nothing in the set answers to ${lost} of its planned members`, path });
  else if (unexplained.remaining > 0) {
    problems.push({ message: `nothing in the plan answers to ${unexplained.remaining} of the set's members`, path });
  } else if (actual.items.length > planned.items.length) {
    problems.push({ message: `the set grew from ${planned.items.length} to ${actual.items.length} members`, path });
  }
}

/** The parts of a planned value that any fulfilment of it has too. */
export function promisedParts(value: Value, keys: Pin["keys"] = [], pins: Pin[] = []): Pin[] {
  const isWhole = value.kind === "set" || (value.kind !== "object" && isFlat(value.type));
  if (!isWhole) for (const [key, part] of partsOf(value)) promisedParts(part, [...keys, key], pins);
  else if (value.isWhollyKnown) pins.push({ keys, value });
  return pins;
}
