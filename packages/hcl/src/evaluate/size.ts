import type { Diagnostic, Range } from "@planwalk/diagnostics";
import { stringType, unknownValue, type Value, withMarks } from "@planwalk/values";
import { DEFAULT_LIMITS, type Limits, pastLimit, type WatchedLimits } from "../limits.ts";
import { isRefusal, REFUSED_VALUE } from "../refusals.ts";
import type { Literal } from "../tree.ts";
import type { Computation } from "./evaluate.ts";
import { fail } from "./problems.ts";
import type { Scope } from "./scope.ts";

const COMPLAINTS = {
  stringLength: "This string would have too many characters",
  valueSize: "This value would have too many elements",
  valueDepth: "This value would be nested too deeply",
  numberBits: "This number is too far from one in magnitude",
} satisfies Partial<Record<keyof Limits, string>>;

type Measure = keyof typeof COMPLAINTS;

export function limitsOf(scope: Scope): Limits {
  return scope.limits ?? DEFAULT_LIMITS;
}

export function refuseSize(measure: Measure, scope: Scope, range: Range, into: Diagnostic[]): Value {
  return fail(into, REFUSED_VALUE, `${COMPLAINTS[measure]}: ${pastLimit(limitsOf(scope), measure)}`, range);
}

/** A value shares its parts, so doubling one costs nothing until something walks it. This refuses it before that. */
export function measured(value: Value, scope: Scope, range: Range, into: Diagnostic[]): Value {
  const limits: WatchedLimits = scope.limits ?? DEFAULT_LIMITS;
  if (limits.mustStop?.()) return fail(into, REFUSED_VALUE, "Evaluation was stopped here.", range);
  let passed: Measure | undefined;
  if (value.kind === "string") {
    if (value.value.length > limits.stringLength) passed = "stringLength";
  } else if (value.kind === "number") {
    if (typeof value.value !== "number" && Math.abs(value.value.exponent) > limits.numberBits) passed = "numberBits";
  } else if (value.size > limits.valueSize) passed = "valueSize";
  else if (value.depth > limits.valueDepth) passed = "valueDepth";
  if (!passed) return value;
  const standIn = refuseSize(passed, scope, range, into);
  return withMarks(value.kind === "string" ? unknownValue(stringType) : standIn, value.deepMarks);
}

export function compileLiteral({ value, range }: Literal): Computation {
  const isTiny = value.kind === "bool" || (value.kind === "number" && typeof value.value === "number");
  return isTiny ? () => value : (scope, diagnostics) => measured(value, scope, range, diagnostics);
}

/** A loop ends at such an error, where each further element would take as long to fail. */
export function hasPassedLimit(diagnostics: readonly Diagnostic[], start: number): boolean {
  return diagnostics.length > start && diagnostics.slice(start).some(isRefusal);
}
