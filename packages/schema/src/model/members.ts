import { isMapping, isSequence, nullValue, type Type, unknownValue, type Value } from "@planwalk/values/internal";
import type { AttributeSchema, NestedAttributes, NestedBlockSchema, Nesting } from "./schema.ts";

/** A block, or one object of a nested attribute. Most rules treat the two alike. */
export interface Members {
  readonly attributes: ReadonlyMap<string, AttributeSchema>;
  readonly blocks?: ReadonlyMap<string, NestedBlockSchema>;
}

export type Nested = NestedAttributes | NestedBlockSchema;

export function membersOf(nested: Nested): Members {
  return "block" in nested ? nested.block : nested;
}

export function isSingular(nesting: Nesting): nesting is "single" | "group" {
  return nesting === "single" || nesting === "group";
}

export function isPresent(value: Value): boolean {
  return value.kind !== "null" && value.kind !== "unknown";
}

export function partsOf(value: Value): ReadonlyMap<string | number, Value> {
  return isMapping(value) ? value.entries : new Map(isSequence(value) ? value.items.entries() : []);
}

export function partAt(value: Value, key: string | number): Value | undefined {
  if (typeof key === "string") return isMapping(value) ? value.entries.get(key) : undefined;
  return isSequence(value) ? value.items[key] : undefined;
}

/** Each member of a null object is null, and each of an unknown object unknown. */
export function memberOf(object: Value, name: string): Value {
  if (isMapping(object)) return object.entries.get(name) ?? nullValue();
  const type: Type | undefined = object.type.kind === "object" ? object.type.attributes.get(name) : undefined;
  return object.kind === "unknown" ? unknownValue(type) : nullValue(type);
}
