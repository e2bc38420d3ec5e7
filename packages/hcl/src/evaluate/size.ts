import type { Diagnostic, Range } from "@planwalk/diagnostics";
import { depthOf, sizeOf, unknownValue, type Value } from "@planwalk/values";
import { DEFAULT_LIMITS, type Limits, pastLimit } from "../limits.ts";
import type { Expression } from "../tree.ts";
import { fail } from "./problems.ts";
import type { Scope } from "./scope.ts";

const SUMMARY = "Value past a limit";

const COMPLAINTS = {
  stringLength: "This string would have too many characters",
  valueSize: "This value would have too many elements",
  valueDepth: "This value would be nested too deeply",
  numberBits: "This number is too far from one in magnitude",
} satisfies Partial<Record<keyof Limits, string>>;

type Measure = keyof typeof COMPLAINTS;

/** Reports it if so. */
export function isPast(measure: Measure, amount: number, scope: Scope, range: Range, into: Diagnostic[]): boolean {
  const limits = scope.limits ?? DEFAULT_LIMITS;
  if (amount <= limits[measure]) return false;
  fail(into, SUMMARY, `${COMPLAINTS[measure]}: ${pastLimit(limits, measure)}`, range);
  return true;
}

/** A value shares its parts, so doubling one costs nothing until something walks it. This refuses it before that. */
export function measured(value: Value, { range }: Expression, scope: Scope, into: Diagnostic[]): Value {
  return isTooLarge(value, scope, range, into) ? unknownValue() : value;
}

function isTooLarge(value: Value, scope: Scope, range: Range, into: Diagnostic[]): boolean {
  if (value.kind === "string") return isPast("stringLength", value.value.length, scope, range, into);
  if (value.kind === "number") {
    return typeof value.value !== "number" && isPast("numberBits", Math.abs(value.value.exponent), scope, range, into);
  }
  return (
    isPast("valueSize", sizeOf(value), scope, range, into) || isPast("valueDepth", depthOf(value), scope, range, into)
  );
}

/** A loop ends at such an error, where each further element would take as long to fail. */
export function hasPassedLimit(diagnostics: readonly Diagnostic[], start: number): boolean {
  return diagnostics.length > start && diagnostics.slice(start).some(({ summary }) => summary === SUMMARY);
}
