import { blockType, type ResourceSchema } from "@planwalk/schema";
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
} from "@planwalk/values";
import { Refusal } from "./handlers.ts";

/** Null if there is no such attribute, or no object. */
export function attributeOf(object: Value, name: string): Value {
  return (isMapping(object) ? object.entries.get(name) : undefined) ?? nullValue();
}

export function withAttributes(object: Value, changes: Iterable<readonly [string, Value]>): Value {
  const entries = new Map(isMapping(object) ? object.entries : undefined);
  for (const [name, value] of changes) entries.set(name, value);
  return objectValue(entries);
}

export function decodeStored(json: Json, type: Type): Value {
  const decoded = valueFromJson(json, type);
  if (decoded.ok) return decoded.value;
  throw new Refusal("Unreadable object in state", `It does not fit the schema: ${describeProblem(decoded.problem)}.`);
}

/** Attributes that the schema has since dropped are left behind, so dropping one needs no new version. */
export function decodeAttributes(json: Json, { block }: ResourceSchema): Value {
  if (!isJsonObject(json)) return decodeStored(json, blockType(block));
  const declared = Object.entries(json).filter(([name]) => block.attributes.has(name) || block.blocks.has(name));
  return decodeStored(Object.fromEntries(declared), blockType(block));
}
