import { ExactNumber } from "../json/json.ts";
import { isInteger } from "../numbers/arithmetic.ts";
import type { Num } from "../numbers/float.ts";
import { fromBigInt, fromDouble, toBigInt, toDouble } from "../numbers/native.ts";
import { parse } from "../numbers/parse.ts";
import { objectValue, tupleValue } from "./collections.ts";
import { isValue } from "./node.ts";
import { boolValue, nullValue, numberValue, stringValue } from "./primitives.ts";
import type { Value } from "./value.ts";

/** What `toPlain` gives. An integer is a `bigint` only when it is too large for a number. */
export type Plain = null | string | number | bigint | boolean | Plain[] | { [key: string]: Plain };

/** A fraction means what it would in source text: 0.1 is one tenth, not the double nearest to it. */
function asWritten(n: number): Num {
  return Number.isSafeInteger(n) ? n : (parse(String(n)) ?? fromDouble(n));
}

/**
 * Arrays become tuples, objects and Maps become objects, and `undefined` is null; a `Value` stays as it is.
 * Anything else, NaN included, throws.
 */
export function fromPlain(data: unknown): Value {
  if (data === null || data === undefined) return nullValue();
  if (isValue(data)) return data;
  if (typeof data === "string") return stringValue(data);
  if (typeof data === "boolean") return boolValue(data);
  if (typeof data === "number") return numberValue(asWritten(data));
  if (typeof data === "bigint") return numberValue(fromBigInt(data));
  if (data instanceof ExactNumber) return numberValue(parse(data.text) ?? Number(data.text));
  if (Array.isArray(data)) return tupleValue(Array.from(data, fromPlain));
  const tag = Object.prototype.toString.call(data).slice("[object ".length, -1);
  if (tag !== "Object" && tag !== "Map") throw new TypeError(`A JavaScript ${tag} cannot become a value.`);
  const entries = data instanceof Map ? [...data] : Object.entries(data);
  return objectValue(entries.map(([key, part]) => [String(key), fromPlain(part)]));
}

/** Drops marks and types, and rounds fractions to doubles. Throws a `RangeError` for an unknown. */
export function toPlain(value: Value): Plain {
  switch (value.kind) {
    case "unknown":
      throw new RangeError("An unknown value has no plain form.");
    case "null":
      return null;
    case "string":
    case "bool":
      return value.value;
    case "number":
      return typeof value.value !== "number" && isInteger(value.value) ? toBigInt(value.value) : toDouble(value.value);
    case "list":
    case "set":
    case "tuple":
      return value.items.map(toPlain);
    case "map":
    case "object":
      return Object.fromEntries(Array.from(value.entries, ([key, part]) => [key, toPlain(part)]));
  }
}
