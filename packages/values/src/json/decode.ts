import { boolFromText } from "../conversion/convert.ts";
import { buildEntries, buildItems, buildObject, mapOf, sequenceOf } from "../conversion/parts.ts";
import { attempt, type Conversion, refuse, refuseKind } from "../conversion/refusal.ts";
import { tupleValue } from "../model/collections.ts";
import { boolValue, nullValue, numberValue, stringValue } from "../model/primitives.ts";
import type { Value } from "../model/value.ts";
import { parse } from "../numbers/parse.ts";
import { normalized } from "../text/unicode.ts";
import { dynamicType, type ObjectType, type Type } from "../types/type.ts";
import { ExactNumber, isJsonArray, isJsonObject, type Json, type JsonObject } from "./json.ts";
import { typeFromJson } from "./types.ts";

/** Reads what `valueToJson` writes. A missing attribute is null, and primitives convert as they do in the language. */
export function valueFromJson(json: Json, type: Type): Conversion {
  return attempt(() => decode(json, type));
}

function mismatch(json: Json, type: Type): never {
  const found = isJsonArray(json) ? "array" : json instanceof ExactNumber ? "number" : typeof json;
  return refuseKind(type, `a JSON ${found}`);
}

function textOf(json: Json, type: Type): string {
  if (json instanceof ExactNumber) return json.text;
  return typeof json === "object" ? mismatch(json, type) : String(json);
}

function decode(json: Json, type: Type): Value {
  if (json === null) return nullValue(type);
  switch (type.kind) {
    case "string":
      return stringValue(typeof json === "string" ? json : textOf(json, type));
    case "number":
      if (typeof json === "number" && Number.isSafeInteger(json)) return numberValue(json);
      return numberValue(parse(textOf(json, type)) ?? mismatch(json, type));
    case "bool":
      return typeof json === "boolean"
        ? boolValue(json)
        : typeof json === "string"
          ? boolFromText(json)
          : mismatch(json, type);
    case "list":
    case "set":
      if (!isJsonArray(json)) return mismatch(json, type);
      return sequenceOf(
        type.kind,
        type.element,
        buildItems(json, (item) => decode(item, type.element)),
      );
    case "tuple":
      if (!isJsonArray(json)) return mismatch(json, type);
      if (json.length !== type.elements.length) refuse(`expected a tuple of length ${type.elements.length}`);
      return tupleValue(buildItems(json, (item, index) => decode(item, type.elements[index] ?? dynamicType)));
    case "map":
      if (!isJsonObject(json)) return mismatch(json, type);
      return mapOf(
        type.element,
        buildEntries(Object.entries(json), (part) => decode(part, type.element)),
      );
    case "object":
      return isJsonObject(json) ? decodeObject(json, type) : mismatch(json, type);
    case "dynamic":
      return decodeWrapped(json);
  }
}

function decodeObject(json: JsonObject, type: ObjectType): Value {
  for (const key in json) {
    if (type.attributes.has(key)) continue;
    if (normalized(key) === key) refuse(`there should be no attribute "${key}"`);
    return decodeObject(Object.fromEntries(Object.entries(json).map(([name, part]) => [normalized(name), part])), type);
  }
  return buildObject(type, (name, part) => decode(Object.hasOwn(json, name) ? (json[name] ?? null) : null, part));
}

function decodeWrapped(json: Json): Value {
  if (!isJsonObject(json) || json.value === undefined || Object.keys(json).length !== 2) {
    refuse('expected an object with just the keys "value" and "type"');
  }
  return decode(json.value, typeFromJson(json.type) ?? refuse('"type" does not describe a type'));
}
