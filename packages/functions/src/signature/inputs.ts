import { FunctionError, type Parameter, unconvertible } from "@planwalk/hcl/internal";
import {
  convert,
  describeType,
  dynamicType,
  isMapping,
  isSequence,
  type MappingValue,
  Numbers,
  type NumberValue,
  numberType,
  type SequenceValue,
  stringType,
  type Type,
  type Value,
} from "@planwalk/values/internal";
import { fromBase64 } from "../encoding/bytes.ts";
import type { Input } from "./define.ts";

type Allowances = Omit<Parameter, "name" | "type">;

export const MARKED: Allowances = { allowMarked: true };
export const UNKNOWN_OR_MARKED: Allowances = { allowUnknown: true, allowMarked: true };
export const NULL_OR_UNKNOWN: Allowances = { allowNull: true, allowUnknown: true, allowDynamic: true };
export const ANYTHING: Allowances = { allowNull: true, allowUnknown: true, allowDynamic: true, allowMarked: true };

export function value(name: string, allowances: Allowances = {}, type: Type = dynamicType): Input<Value> {
  return { name, type, ...allowances, read: (argument) => argument };
}

export function text(name: string): Input<string> {
  return { name, type: stringType, read: asText };
}

/** Bytes written in Base64. */
export function base64(name: string): Input<Uint8Array> {
  return {
    name,
    type: stringType,
    read(argument, index) {
      const bytes = fromBase64(asText(argument, index));
      if (!bytes) throw new FunctionError("expected standard Base64 with its padding", index);
      return bytes;
    },
  };
}

export function number(name: string, allowances: Allowances = {}): Input<NumberValue> {
  return { name, type: numberType, ...allowances, read: asNumber };
}

export function integer(name: string): Input<number> {
  return { name, type: numberType, read: asInteger };
}

export function bigInteger(name: string): Input<bigint> {
  return { name, type: numberType, read: asBigInteger };
}

/** A list, set or tuple. */
export function sequence(name: string, allowances: Allowances = {}, type: Type = dynamicType): Input<SequenceValue> {
  return { name, type, ...allowances, read: asSequence };
}

/** A list or tuple. */
export function indexed(name: string, allowances: Allowances = {}): Input<SequenceValue> {
  return { name, type: dynamicType, ...allowances, read: asIndexed };
}

/** A map or object. */
export function mapping(name: string, allowances: Allowances = {}, type: Type = dynamicType): Input<MappingValue> {
  return { name, type, ...allowances, read: asMapping };
}

export function wrongKind(wanted: string, given: Value, index: number): FunctionError {
  return new FunctionError(
    `expected ${wanted}, not ${given.kind === "null" ? "null" : describeType(given.type)}`,
    index,
  );
}

export function asText(argument: Value, index: number): string {
  if (argument.kind !== "string") throw wrongKind("a string", argument, index);
  return argument.value;
}

export function asNumber(argument: Value, index: number): NumberValue {
  if (argument.kind !== "number") throw wrongKind("a number", argument, index);
  return argument;
}

export function asBigInteger(argument: Value, index: number): bigint {
  const n = asNumber(argument, index).value;
  if (Numbers.isInfinite(n) || !Numbers.isInteger(n)) throw new FunctionError("expected a whole number", index);
  return Numbers.toBigInt(n);
}

/** A whole number that fits in 64 bits; beyond 2^53 the result is approximate. */
export function asInteger(argument: Value, index: number): number {
  const n = asNumber(argument, index).value;
  if (typeof n === "number" && Number.isInteger(n)) return n;
  const big = asBigInteger(argument, index);
  if (big !== BigInt.asIntN(64, big)) throw new FunctionError("the number does not fit in 64 bits", index);
  return Number(big);
}

export function asSequence(argument: Value, index: number): SequenceValue {
  if (!isSequence(argument)) throw wrongKind("a list, set or tuple", argument, index);
  return argument;
}

export function asIndexed(argument: Value, index: number): SequenceValue {
  if (!isSequence(argument) || argument.kind === "set") throw wrongKind("a list or tuple", argument, index);
  return argument;
}

export function asMapping(argument: Value, index: number): MappingValue {
  if (!isMapping(argument)) throw wrongKind("a map or object", argument, index);
  return argument;
}

export function converted(argument: Value, type: Type, index: number): Value {
  const result = convert(argument, type);
  if (!result.ok) throw unconvertible(result.problem, index);
  return result.value;
}
