import { nullValue } from "../model/primitives.ts";
import { unknownValue } from "../model/unknown.ts";
import type { NullValue, Refinement, UnknownValue, Value } from "../model/value.ts";
import { dynamicType, hasDynamic, isCollectionType, mapPartTypes, partTypes, type Type } from "../types/type.ts";
import { unify } from "./unify.ts";

/** A null or an unknown has no content to convert: only its type changes, and what is known of it. */
export function retyped(value: NullValue | UnknownValue, wanted: Type): Value {
  const type = decided(wanted, value.type);
  return value.kind === "null" ? nullValue(type) : unknownValue(type, carriedOver(value, type));
}

/** `wanted`, with each `any` replaced by what `source` has in that place. */
export function decided(wanted: Type, source: Type | undefined): Type {
  if (!source || source === dynamicType || !hasDynamic(wanted)) return wanted;
  if (wanted === dynamicType) return source;
  return mapPartTypes(wanted, (part, key) => {
    if (key === undefined || isCollectionType(source)) return decided(part, unify(partTypes(source), { unsafe: true }));
    if (source.kind === "object") return decided(part, source.attributes.get(String(key)));
    return decided(part, partTypes(source)[Number(key)]);
  });
}

function carriedOver({ type, refinement }: UnknownValue, target: Type): Refinement {
  const { notNull } = refinement;
  if (!isCollectionType(target) || type === dynamicType) return { notNull };
  const fixedLength = isCollectionType(type) ? undefined : partTypes(type).length;
  const minLength = fixedLength ?? refinement.minLength ?? 0;
  const maxLength = fixedLength ?? refinement.maxLength;
  // Elements may merge in a set, but never into none.
  return { notNull, minLength: target.kind === "set" ? Math.min(minLength, 1) : minLength, maxLength };
}
