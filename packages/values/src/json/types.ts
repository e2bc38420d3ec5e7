import {
  boolType,
  collectionType,
  dynamicType,
  isCollectionType,
  numberType,
  objectType,
  stringType,
  type Type,
  tupleType,
} from "../types/type.ts";
import { isJsonArray, isJsonObject, type Json } from "./json.ts";

const NAMED_TYPES = [stringType, numberType, boolType, dynamicType];

// A state repeats the type of a dynamic attribute for every instance, so both ways are remembered.
const jsonOfType = new WeakMap<Type, Json>();
let lastRead = dynamicType;

/** The form in state files and provider schemas: `["list", "string"]`. The result is shared, and must not be changed. */
export function typeToJson(type: Type): Json {
  let json = jsonOfType.get(type);
  if (json === undefined) {
    json = writeType(type);
    jsonOfType.set(type, json);
  }
  return json;
}

export function typeFromJson(json: Json | undefined): Type | undefined {
  if (describes(json, lastRead)) return lastRead;
  const type = readType(json);
  if (type && isJsonArray(json)) lastRead = type;
  return type;
}

/** A quick check that builds nothing. It may say no to an unusual spelling of the type. */
function describes(json: Json | undefined, type: Type): boolean {
  if (typeof json === "string") return json === type.kind && NAMED_TYPES.includes(type);
  if (!isJsonArray(json) || json.length !== 2 || json[0] !== type.kind) return false;
  const detail = json[1];
  if (type.kind === "object") {
    if (!isJsonObject(detail) || type.optional.size > 0) return false;
    let unmatched = type.attributes.size;
    for (const name in detail) {
      const part = type.attributes.get(name);
      if (!part || !describes(detail[name], part)) return false;
      unmatched--;
    }
    return unmatched === 0;
  }
  if (type.kind !== "tuple") return isCollectionType(type) && describes(detail, type.element);
  const { elements } = type;
  return (
    isJsonArray(detail) &&
    detail.length === elements.length &&
    elements.every((part, at) => describes(detail[at], part))
  );
}

function writeType(type: Type): Json {
  if (isCollectionType(type)) return [type.kind, typeToJson(type.element)];
  if (type.kind === "tuple") return ["tuple", type.elements.map(typeToJson)];
  if (type.kind !== "object") return type.kind;
  const attributes = Object.fromEntries(Array.from(type.attributes, ([name, part]) => [name, typeToJson(part)]));
  if (type.optional.size === 0) return ["object", attributes];
  return ["object", attributes, [...type.attributes.keys()].filter((name) => type.optional.has(name))];
}

function readType(json: Json | undefined): Type | undefined {
  if (!isJsonArray(json)) return NAMED_TYPES.find((type) => type.kind === json);
  const [kind, detail, optional = []] = json;
  if (json.length > (kind === "object" ? 3 : 2)) return undefined;
  if (kind === "list" || kind === "set" || kind === "map") {
    const element = readType(detail);
    return element && collectionType(kind, element);
  }
  if (kind === "tuple" && isJsonArray(detail)) {
    const elements = detail.map(readType);
    return elements.every((element) => element !== undefined) ? tupleType(elements) : undefined;
  }
  if (kind !== "object" || !isJsonObject(detail) || !isJsonArray(optional)) return undefined;
  const attributes: [string, Type][] = [];
  for (const [name, part] of Object.entries(detail)) {
    const type = readType(part);
    if (!type) return undefined;
    attributes.push([name, type]);
  }
  return optional.every((name) => typeof name === "string") ? objectType(attributes, optional) : undefined;
}

/** The type that JSON has by its own shape: arrays are tuples, and null has no particular type. */
export function impliedType(json: Json): Type {
  if (json === null) return dynamicType;
  if (isJsonArray(json)) return tupleType(json.map(impliedType));
  if (isJsonObject(json)) return objectType(Object.entries(json).map(([name, part]) => [name, impliedType(part)]));
  return typeof json === "string" ? stringType : typeof json === "boolean" ? boolType : numberType;
}
