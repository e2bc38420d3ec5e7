import { type Diagnostic, positionAt, type Range } from "@planwalk/diagnostics/internal";
import { shortened } from "@planwalk/page/views/parts.ts";
import type { Excerpt, Place, Problem } from "../../messages.ts";
import { excerpt } from "./excerpt.ts";

export function placeOf({ file, start, end }: Range): Place {
  return { file: file.name, line: positionAt(file, start).line, start, end };
}

/** Errors come first. A mistake that every instance of a block repeats is told once. */
export function describeProblems(diagnostics: readonly Diagnostic[]): Excerpt<Problem> {
  const distinct = new Map<string, Problem>();
  for (const { severity, summary, detail, range } of diagnostics) {
    const problem = { severity, summary, detail: shortened(detail, 2000), place: range && placeOf(range) };
    distinct.set(JSON.stringify(problem), problem);
  }
  const errorsFirst = [...distinct.values()].sort((a, b) => a.severity.localeCompare(b.severity));
  return excerpt(errorsFirst, 50);
}
