import { asDeclared, declaredPart, needsOwnType } from "../conversion/declared.ts";
import { isMapping, isSequence, type Value } from "../model/value.ts";
import { isInfinite } from "../numbers/arithmetic.ts";
import { toText } from "../numbers/print.ts";
import { hasDynamic, type Type } from "../types/type.ts";
import { type Json, jsonNumber, setMember } from "./json.ts";
import { typeToJson } from "./types.ts";

type Infinities = "refuse" | "text";

/** JSON has no way to write an infinity, so check a computed value with this before `valueToJson`. */
export function containsInfinity(value: Value): boolean {
  if (value.kind === "number") return isInfinite(value.value);
  if (!isMapping(value)) return isSequence(value) && value.items.some(containsInfinity);
  for (const part of value.entries.values()) if (containsInfinity(part)) return true;
  return false;
}

/**
 * Where `type` says `any`, the value is wrapped as `{value, type}`; without a `type`, nothing is. Marks are ignored.
 * Throws a `RangeError` for an unknown or an infinity, unless `infinity` is "text": then that is "+Inf" or "-Inf",
 * which `valueFromJson` reads back.
 */
export function valueToJson(value: Value, type?: Type, infinity: Infinities = "refuse"): Json {
  return encode(type ? asDeclared(value, type) : value, type, infinity);
}

function encode(value: Value, declared: Type | undefined, infinity: Infinities): Json {
  if (declared && needsOwnType(value, declared)) {
    const { type } = value;
    return { value: encode(value, hasDynamic(type) ? type : undefined, infinity), type: typeToJson(type) };
  }
  switch (value.kind) {
    case "unknown":
      throw new RangeError("An unknown value cannot be written as JSON.");
    case "null":
      return null;
    case "string":
    case "bool":
      return value.value;
    case "number": {
      if (isInfinite(value.value) && infinity === "text") return toText(value.value);
      if (isInfinite(value.value)) throw new RangeError("An infinite number cannot be written as JSON.");
      return typeof value.value === "number" ? value.value : jsonNumber(toText(value.value));
    }
    case "list":
    case "set":
    case "tuple":
      return value.items.map((item, index) => encode(item, declaredPart(declared, index), infinity));
    case "map":
    case "object": {
      const members: Record<string, Json> = {};
      value.entries.forEach((part, key) => {
        setMember(members, key, encode(part, declared && declaredPart(declared, key), infinity));
      });
      return members;
    }
  }
}
