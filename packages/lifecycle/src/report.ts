import { type Diagnostic, error, failed, hasErrors, type Outcome, ok, type Range } from "@planwalk/diagnostics";
import type { Subject } from "./subject.ts";

export const NOTHING_WRONG: readonly Diagnostic[] = [];

export function instanceError(subject: Subject, summary: string, detail: string, range?: Range): Diagnostic {
  return { ...error(summary, detail, range), address: subject.address.text };
}

/** Nearly every check finds nothing, so joining allocates only when both sides have something. */
export function joined(first: readonly Diagnostic[], second: readonly Diagnostic[]): readonly Diagnostic[] {
  if (second.length === 0) return first;
  return first.length === 0 ? second : [...first, ...second];
}

/** The outcome of a later stage, with the warnings of an earlier one. */
export function following<T>(warnings: readonly Diagnostic[], outcome: Outcome<T>): Outcome<T> {
  return warnings.length === 0 ? outcome : { ...outcome, diagnostics: joined(warnings, outcome.diagnostics) };
}

export function okUnless<T>(diagnostics: readonly Diagnostic[], value: T): Outcome<T> {
  return hasErrors(diagnostics) ? failed(diagnostics) : ok(value, diagnostics);
}
