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

/** The form in state files and provider schemas: `["list", "string"]`. */
export function typeToJson(type: Type): Json {
  if (isCollectionType(type)) return [type.kind, typeToJson(type.element)];
  if (type.kind === "tuple") return ["tuple", type.elements.map(typeToJson)];
  if (type.kind !== "object") return type.kind;
  const attributes = Object.fromEntries(Array.from(type.attributes, ([name, part]) => [name, typeToJson(part)]));
  if (type.optional.size === 0) return ["object", attributes];
  return ["object", attributes, [...type.attributes.keys()].filter((name) => type.optional.has(name))];
}

export function typeFromJson(json: Json | undefined): Type | undefined {
  if (!isJsonArray(json)) return NAMED_TYPES.find((type) => type.kind === json);
  const [kind, detail, optional = []] = json;
  if (json.length > (kind === "object" ? 3 : 2)) return undefined;
  if (kind === "list" || kind === "set" || kind === "map") {
    const element = typeFromJson(detail);
    return element && collectionType(kind, element);
  }
  if (kind === "tuple" && isJsonArray(detail)) {
    const elements = detail.map(typeFromJson);
    return elements.every((element) => element !== undefined) ? tupleType(elements) : undefined;
  }
  if (kind !== "object" || !isJsonObject(detail) || !isJsonArray(optional)) return undefined;
  const attributes: [string, Type][] = [];
  for (const [name, part] of Object.entries(detail)) {
    const type = typeFromJson(part);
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
