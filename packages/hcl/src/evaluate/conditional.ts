import { type Diagnostic, spanning } from "@planwalk/diagnostics/internal";
import {
  boolType,
  convert,
  dynamicType,
  hasDynamic,
  hasSecretMark,
  Numbers,
  nullValue,
  type Type,
  unify,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { isRefusal } from "../refusals.ts";
import type { Conditional } from "../tree.ts";
import { type Computation, compile } from "./evaluate.ts";
import { addAll, convertOrReport, fail } from "./problems.ts";
import { type Bound, factsOf } from "./ranges.ts";
import { type Scope, unobserved } from "./scope.ts";
import { describeClash } from "./type-clash.ts";

const INCONSISTENT = "Branches differ in type";

type Parts = Record<"condition" | "whenTrue" | "whenFalse", Computation>;

export function compileConditional(expression: Conditional): Computation {
  const parts = {
    condition: compile(expression.condition),
    whenTrue: compile(expression.whenTrue),
    whenFalse: compile(expression.whenFalse),
  };
  return (scope, diagnostics) => {
    if (!scope.observer) return choose(expression, parts, scope, diagnostics);
    observe(expression, parts, scope);
    return choose(expression, parts, unobserved(scope), diagnostics);
  };
}

/** The observer must hear nothing from inside the arm that is not taken, so the other is evaluated once more for it. */
function observe({ range }: Conditional, parts: Parts, scope: Scope): void {
  const truth = convert(parts.condition(scope, []), boolType);
  if (!truth.ok || truth.value.kind !== "bool") return;
  scope.observer?.chose(range, truth.value.value);
  (truth.value.value ? parts.whenTrue : parts.whenFalse)(scope, []);
}

/** Both arms are evaluated, for the type and the marks. Only the errors of the one that is taken count. */
function choose(expression: Conditional, parts: Parts, scope: Scope, diagnostics: Diagnostic[]): Value {
  const { condition, whenTrue, whenFalse } = expression;
  const trueDiagnostics: Diagnostic[] = [];
  const falseDiagnostics: Diagnostic[] = [];
  const trueValue = parts.whenTrue(scope, trueDiagnostics);
  const falseValue = parts.whenFalse(scope, falseDiagnostics);
  const isUntyped =
    scope.lacksTypes && [trueValue, falseValue].some((arm) => !arm.isWhollyKnown && hasDynamic(arm.type));
  const type = commonType(trueValue, falseValue) ?? (isUntyped ? dynamicType : undefined);
  if (!type) {
    // The attribute names of a secret object are secret too.
    const isHidden = hasSecretMark(trueValue.deepMarks) || hasSecretMark(falseValue.deepMarks);
    const reason = isHidden ? "they do not" : describeClash(trueValue.type, falseValue.type);
    const detail = `Both results must convert to one type, but ${reason}.`;
    return fail(diagnostics, INCONSISTENT, detail, spanning(whenTrue.range, whenFalse.range));
  }

  const given = parts.condition(scope, diagnostics);
  const marks = unionMarks(given.marks, unionMarks(trueValue.marks, falseValue.marks));
  if (given.kind === "unknown") return withMarks(eitherOf(trueValue, falseValue, type), marks);
  if (given.kind === "null") {
    fail(
      diagnostics,
      "Null is no condition",
      "A condition must be true or false, but this one is null.",
      condition.range,
    );
    return unknownValue(type);
  }
  const truth = convertOrReport(given, boolType, diagnostics, "Condition is not a bool", condition.range);
  if (truth?.kind !== "bool") return unknownValue(type);

  addAll(diagnostics, truth.value ? trueDiagnostics : falseDiagnostics);
  const { range } = truth.value ? whenTrue : whenFalse;
  const [arm, other] = truth.value ? [trueValue, falseValue] : [falseValue, trueValue];
  // The other arm helps to decide the result's type, so one that was refused cannot be passed over without its own.
  if (hasDynamic(other.type) && arm.kind !== "null")
    addAll(diagnostics, (truth.value ? falseDiagnostics : trueDiagnostics).filter(isRefusal));
  if (other.type.kind === type.kind && isTooMixed(arm, type)) {
    fail(
      diagnostics,
      INCONSISTENT,
      `The other result is a ${type.kind}, so these elements must all have one type.`,
      range,
    );
    return unknownValue(type);
  }
  // The missing type may change the types of the other parts, as a string does those of numbers beside it.
  if (isUntyped && (!commonType(trueValue, falseValue) || !convert(arm, type).ok))
    return withMarks(unknownValue(), unionMarks(marks, arm.deepMarks));
  return withMarks(convertOrReport(arm, type, diagnostics, INCONSISTENT, range) ?? unknownValue(type), marks);
}

/** Against a list or map of no particular type, such as `tolist([])`, Terraform does not unify an arm's elements. */
function isTooMixed(arm: Value, result: Type): boolean {
  if ((result.kind !== "list" && result.kind !== "map") || result.element !== dynamicType) return false;
  const parts = arm.kind === "tuple" ? arm.items : arm.kind === "object" ? [...arm.entries.values()] : [];
  const types = new Set(parts.map((part) => part.type));
  return types.size > 1 && !types.has(dynamicType);
}

function isPlainNull(value: Value): boolean {
  return value.kind === "null" && value.type === dynamicType && value.marks.length === 0;
}

function commonType(a: Value, b: Value): Type | undefined {
  if (isPlainNull(a) || a.type === b.type) return b.type;
  if (isPlainNull(b)) return a.type;
  if (a.type === dynamicType || b.type === dynamicType) return dynamicType;
  return unify([a.type, b.type], { unsafe: true });
}

function outermost(a: Bound | undefined, b: Bound | undefined, side: 1 | -1): Bound | undefined {
  if (!a || !b) return undefined;
  const order = Numbers.compare(a.value, b.value);
  return order === side || (order === 0 && a.inclusive) ? a : b;
}

/** What holds whichever arm is taken. */
function eitherOf(first: Value, second: Value, type: Type): Value {
  if (first.kind === "null" && second.kind === "null") return nullValue(type);
  const a = factsOf(first);
  const b = factsOf(second);
  const notNull = a.notNull && b.notNull;
  if (first.type !== second.type) return unknownValue(type, { notNull });
  return unknownValue(type, {
    notNull,
    min: outermost(a.min, b.min, -1),
    max: outermost(a.max, b.max, 1),
    minLength: Math.min(a.minLength ?? 0, b.minLength ?? 0),
    maxLength: Math.max(a.maxLength ?? Infinity, b.maxLength ?? Infinity),
  });
}
