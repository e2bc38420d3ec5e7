import { type Diagnostic, type Range, spanning } from "@planwalk/diagnostics/internal";
import {
  boolType,
  boolValue,
  calculate,
  dynamicType,
  equals,
  Numbers,
  type NumberValue,
  numberType,
  numberValue,
  type Type,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import type { Operation, Operator, Unary } from "../tree.ts";
import { type Computation, compile } from "./evaluate.ts";
import { convertOrReport, fail, failedSince } from "./problems.ts";
import { isLess } from "./ranges.ts";
import type { Scope } from "./scope.ts";
import { measured, refuseSize } from "./size.ts";

const { equal } = Numbers;
const NOT_NULL = { notNull: true };

function operandType(operator: Operator): Type {
  if (operator === "==" || operator === "!=") return dynamicType;
  return operator === "&&" || operator === "||" ? boolType : numberType;
}

function resultType(operator: Operator): Type {
  return "+-*/%".includes(operator) ? numberType : boolType;
}

function asOperand(value: Value, type: Type, range: Range, diagnostics: Diagnostic[]): Value | undefined {
  return type === dynamicType || value.kind === type.kind
    ? value
    : convertOrReport(value, type, diagnostics, "Operand does not suit the operator", range);
}

export function compileUnary({ operator, operand, range }: Unary): Computation {
  const type = operator === "-" ? numberType : boolType;
  const operandIn = compile(operand);
  return (scope, diagnostics) => {
    const start = diagnostics.length;
    const value = asOperand(operandIn(scope, diagnostics), type, operand.range, diagnostics);
    if (value?.kind === "null" && !failedSince(diagnostics, start)) {
      fail(diagnostics, "Operator has no result", `The operand of "${operator}" is null.`, range);
    }
    if (!value || failedSince(diagnostics, start)) return unknownValue(type);
    if (value.kind === "number")
      return withMarks(numberValue(Numbers.negate(value.value), value.precision), value.marks);
    return value.kind === "bool" ? negated(value) : unknownValue(type, NOT_NULL);
  };
}

/** An operator with its right side. Its left side is all that comes before it. */
interface Link {
  readonly operator: Operator;
  readonly type: Type;
  readonly onNumbers: (a: NumberValue, b: NumberValue) => Value | undefined;
  readonly rightIn: Computation;
  readonly leftRange: Range;
  readonly rightRange: Range;
}

export function compileOperation({ first, rest, range }: Operation): Computation {
  const firstIn = compile(first);
  const links = rest.map(({ operator, operand }, index): Link => {
    const leftRange = spanning(first.range, (rest[index - 1]?.operand ?? first).range);
    return {
      operator,
      type: operandType(operator),
      onNumbers: onNumbers(operator),
      rightIn: compile(operand),
      leftRange,
      rightRange: operand.range,
    };
  });
  return (scope, diagnostics) => {
    const start = diagnostics.length;
    let result = firstIn(scope, diagnostics);
    for (let index = 0; index < links.length; index++)
      result = applyLink(result, links[index] as Link, scope, diagnostics, start);
    const isTiny = result.kind === "bool" || (result.kind === "number" && typeof result.value === "number");
    return isTiny ? result : measured(result, scope, range, diagnostics);
  };
}

function onNumbers(operator: Operator): Link["onNumbers"] {
  if (operator === "==" || operator === "!=")
    return (a, b) => boolValue(equal(a.value, b.value) === (operator === "=="));
  const isArithmetic = operator === "+" || operator === "-" || operator === "*" || operator === "/" || operator === "%";
  return isArithmetic ? (a, b) => calculate(operator, a, b) : (a, b) => apply(operator, a, b);
}

function applyLink(soFar: Value, link: Link, scope: Scope, diagnostics: Diagnostic[], start: number): Value {
  const { operator, type, leftRange, rightRange } = link;
  const middle = diagnostics.length;
  const given = link.rightIn(scope, diagnostics);
  if (soFar.kind === "number" && given.kind === "number" && type !== boolType && diagnostics.length === start) {
    const result = soFar.marks.length + given.marks.length === 0 ? link.onNumbers(soFar, given) : undefined;
    if (result) return result;
  }
  const left = asOperand(soFar, type, leftRange, diagnostics);
  const right = asOperand(given, type, rightRange, diagnostics);
  if (!left || !right) return unknownValue(resultType(operator));
  let value = type === boolType ? shortCircuit(operator === "||", left, right, diagnostics, start, middle) : undefined;
  value ??= failedSince(diagnostics, start) ? unknownValue(resultType(operator)) : apply(operator, left, right);
  if (value) return withMarks(value, unionMarks(left.marks, right.marks));
  const range = spanning(leftRange, rightRange);
  if (isOrdinary(left) && isOrdinary(right)) refuseSize("numberBits", scope, range, diagnostics);
  else fail(diagnostics, "Operator has no result", whyNoResult(operator, left, right), range);
  return unknownValue(resultType(operator));
}

/**
 * When one side of `&&` or `||` settles the result, or may yet, the errors of the other side do not count. That is
 * what lets `x != null && x.a` work. The left side's diagnostics run from `start` to `middle`, the right's from there.
 */
function shortCircuit(
  decisive: boolean,
  left: Value,
  right: Value,
  diagnostics: Diagnostic[],
  start: number,
  middle: number,
): Value | undefined {
  // Terraform takes null for false here.
  const decides = (side: Value) => side.kind !== "unknown" && (side.kind === "bool" && side.value) === decisive;
  if (decides(left)) diagnostics.length = middle;
  else if (decides(right) || (right.kind === "unknown" && left.kind !== "unknown"))
    diagnostics.splice(start, middle - start);
  else if (left.kind !== "unknown") return undefined;
  else if (right.kind === "unknown" && failedSince(diagnostics.slice(start, middle), 0)) return undefined;
  else diagnostics.length = middle;
  return decides(left) || decides(right) ? boolValue(decisive) : unknownValue(boolType, NOT_NULL);
}

/** Arithmetic on two such numbers always has a result. */
function isOrdinary(operand: Value): boolean {
  return operand.kind === "number" && operand.value !== 0 && !Numbers.isInfinite(operand.value);
}

function whyNoResult(operator: Operator, left: Value, right: Value): string {
  if (left.kind === "null" || right.kind === "null") {
    return `The ${left.kind === "null" ? "left" : "right"} operand of "${operator}" is null.`;
  }
  return `"${operator}" has no result for these numbers: it is undefined, like 0 / 0.`;
}

function negated(value: Value): Value {
  return value.kind === "bool" ? withMarks(boolValue(!value.value), value.marks) : value;
}

function apply(operator: Operator, left: Value, right: Value): Value | undefined {
  if (operator === "==" || operator === "!=") {
    const same = equals(left, right);
    return operator === "==" ? same : negated(same);
  }
  if (left.kind === "null" || right.kind === "null") return undefined;
  switch (operator) {
    case "&&":
    case "||":
      // Neither side was decisive.
      return boolValue(operator === "&&");
    case "<":
      return isLess(left, right);
    case ">":
      return isLess(right, left);
    case "<=":
      return either(isLess(left, right), equals(left, right));
    case ">=":
      return either(isLess(right, left), equals(left, right));
    default:
      if (left.kind !== "number" || right.kind !== "number") return unknownValue(numberType, NOT_NULL);
      return calculate(operator, left, right);
  }
}

function either(a: Value, b: Value): Value {
  if (a.kind === "bool") return a.value ? a : b;
  return b.kind === "bool" && b.value ? b : a;
}
