import { add, divide, modulo, multiply, subtract } from "../numbers/arithmetic.ts";
import { FULL_PRECISION, INTEGER_PRECISION, type Num } from "../numbers/float.ts";
import { fromDouble } from "../numbers/native.ts";
import { normalized } from "../text/unicode.ts";
import { boolType, dynamicType, numberType, stringType, type Type, withoutOptional } from "../types/type.ts";
import { leaf } from "./node.ts";
import type { BoolValue, NumberValue, StringValue, Value } from "./value.ts";

const TRUE = leaf("bool", true, boolType);
const FALSE = leaf("bool", false, boolType);
const OPERATIONS = { "+": add, "-": subtract, "*": multiply, "/": divide, "%": modulo };

/** The text is put in Unicode normal form C. */
export function stringValue(text: string): StringValue {
  return leaf("string", normalized(text), stringType);
}

export function boolValue(truth: boolean): BoolValue {
  return truth ? TRUE : FALSE;
}

/** `precision` is for a small integer, which has no room to carry its own. */
export function numberValue(n: Num, precision = FULL_PRECISION): NumberValue {
  const exact = typeof n === "number" && !Number.isSafeInteger(n) ? fromDouble(n) : n;
  if (typeof exact !== "number") return leaf("number", exact, numberType, exact.precision);
  return leaf("number", exact, numberType, precision);
}

/** A length, a count or an index. Terraform gives these 64 bits, which shows when one is divided by another. */
export function integerValue(integer: number): NumberValue {
  return numberValue(integer, INTEGER_PRECISION);
}

/** Arithmetic at the precision of the wider operand. There is no result for the likes of 0 / 0. Marks are ignored. */
export function calculate(
  operator: "+" | "-" | "*" | "/" | "%",
  a: NumberValue,
  b: NumberValue,
): NumberValue | undefined {
  const precision = operator === "%" ? a.precision : Math.max(a.precision, b.precision);
  const result = OPERATIONS[operator](a.value, b.value, precision);
  return result === undefined ? undefined : numberValue(result, precision);
}

/** Most attributes of a cloud's objects are null, so each type has one. */
const nulls = new WeakMap<Type, Value>();

/** The null of a type. */
export function nullValue(type: Type = dynamicType): Value {
  let value = nulls.get(type);
  if (!value) {
    value = leaf("null", null, withoutOptional(type));
    nulls.set(type, value);
  }
  return value;
}
