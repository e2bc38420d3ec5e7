import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import { convert, describeProblem, type Marks, type Type, unknownValue, type Value } from "@planwalk/values";
import { hasSecretMark } from "@planwalk/values/internal";
import { REFUSED_VALUE } from "../refusals.ts";

/** An expression's value, and what was wrong with it. */
export interface Evaluation {
  /** Unknown, if there is an error. */
  readonly value: Value;
  readonly diagnostics: readonly Diagnostic[];
}

export function evaluation(value: Value, diagnostics: readonly Diagnostic[]): Evaluation {
  return { value: value.kind !== "unknown" && failedSince(diagnostics, 0) ? unknownValue() : value, diagnostics };
}

/** Reports an error and gives the value that stands in for the result. */
export function fail(diagnostics: Diagnostic[], summary: string, detail: string, range: Range): Value {
  diagnostics.push(error(summary, detail, range));
  return unknownValue();
}

export function failedSince(diagnostics: readonly Diagnostic[], start: number): boolean {
  for (let index = start; index < diagnostics.length; index++)
    if (diagnostics[index]?.severity === "error") return true;
  return false;
}

/** One at a time, because a spread of very many would overflow the stack. */
export function addAll(diagnostics: Diagnostic[], more: readonly Diagnostic[]): void {
  for (const diagnostic of more) diagnostics.push(diagnostic);
}

export function convertOrReport(
  value: Value,
  type: Type,
  diagnostics: Diagnostic[],
  summary: string,
  range: Range,
): Value | undefined {
  const conversion = convert(value, type);
  if (conversion.ok) return conversion.value;
  const { problem } = conversion;
  const detail = `This value does not fit here: ${describeProblem(problem)}.`;
  fail(diagnostics, problem.isPastLimit ? REFUSED_VALUE : summary, detail, range);
  return undefined;
}

/** The elements of a secret collection carry no marks of their own, so any message about them might quote one. */
export function concealSince(diagnostics: Diagnostic[], start: number, marks: Marks): void {
  if (diagnostics.length === start || !hasSecretMark(marks)) return;
  const detail = "The details are withheld, because they concern an element of a sensitive or ephemeral value.";
  for (const diagnostic of diagnostics.splice(start)) {
    diagnostics.push(diagnostic.severity === "error" ? { ...diagnostic, detail } : diagnostic);
  }
}
