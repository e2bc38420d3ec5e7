import { blockType, type ResourceSchema } from "@planwalk/schema/internal";
import {
  describeProblem,
  isJsonObject,
  isMapping,
  type Json,
  nullValue,
  objectValue,
  type Type,
  type Value,
  valueFromJson,
} from "@planwalk/values/internal";
import type { UpgradeStateRequest } from "../provider.ts";
import { Rejection } from "./handlers.ts";

/** Null if there is no such attribute, or no object. */
export function attributeOf(object: Value, name: string): Value {
  return (isMapping(object) ? object.entries.get(name) : undefined) ?? nullValue();
}

export function withAttributes(object: Value, changes: Iterable<readonly [string, Value]>): Value {
  const entries = new Map<string, Value>();
  if (isMapping(object)) object.entries.forEach((value, name) => void entries.set(name, value));
  for (const change of changes) entries.set(change[0], change[1]);
  return objectValue(entries);
}

export function decodeStored(json: Json, type: Type): Value {
  const decoded = valueFromJson(json, type);
  if (decoded.ok) return decoded.value;
  throw new Rejection("Unreadable object in state", `It does not fit the schema: ${describeProblem(decoded.problem)}.`);
}

/** A provider in this process reads only the current version of its schema. */
export function upgraded(schema: ResourceSchema, { type, version, attributes }: UpgradeStateRequest): Value {
  if (attributes === undefined) {
    throw new Rejection("Unreadable object in state", `${type} cannot read the flat form of Terraform 0.11.`);
  }
  if (version === schema.version) return decodeAttributes(attributes, schema);
  const detail = `${type} has no way from version ${version} of its schema to version ${schema.version}.`;
  throw new Rejection("Cannot upgrade the stored object", detail);
}

/** Attributes that the schema has since dropped are left behind, so dropping one needs no new version. */
function decodeAttributes(json: Json, { block }: ResourceSchema): Value {
  const isDeclared = (name: string) => block.attributes.has(name) || block.blocks.has(name);
  if (!isJsonObject(json) || Object.keys(json).every(isDeclared)) return decodeStored(json, blockType(block));
  return decodeStored(Object.fromEntries(Object.entries(json).filter(([name]) => isDeclared(name))), blockType(block));
}
