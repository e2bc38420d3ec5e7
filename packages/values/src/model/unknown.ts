import { compare, isInfinite } from "../numbers/arithmetic.ts";
import { dynamicType, isCollectionType, type Type, withoutOptional } from "../types/type.ts";
import { container, leaf } from "./node.ts";
import { numberValue } from "./primitives.ts";
import type { Bound, Refinement, Value } from "./value.ts";

const UNREFINED: Refinement = {};
/** A list of a certain length stays one unknown beyond this, so that a wild length costs no memory. */
const MOST_UNKNOWN_ITEMS = 2 ** 20;

const unrefined = new WeakMap<Type, Value>();

/** A value that will be known later. A refinement that leaves one possibility gives that value, or that shape. */
export function unknownValue(type: Type = dynamicType, refinement?: Refinement): Value {
  if (refinement && refinement !== UNREFINED && type !== dynamicType) {
    const plain = withoutOptional(type);
    const facts = factsAbout(plain, refinement);
    if (Object.keys(facts).length > 0) return onlyPossibility(plain, facts) ?? leaf("unknown", facts, plain);
  }
  let value = unrefined.get(type);
  if (!value) {
    value = leaf("unknown", UNREFINED, withoutOptional(type));
    unrefined.set(type, value);
  }
  return value;
}

/** An object that may have more attributes than these. It is unknown to all but the reading of one of them. */
export function openObject(attributes: ReadonlyMap<string, Value>): Value {
  return leaf("unknown", { attributes }, dynamicType);
}

function isLimit(bound: Bound | undefined): bound is Bound {
  return bound !== undefined && !isInfinite(bound.value);
}

/** Keeps only what says something about this type, so that equal knowledge has one spelling. */
function factsAbout(type: Type, { notNull, prefix, min, max, minLength, maxLength }: Refinement): Refinement {
  const facts: { -readonly [Fact in keyof Refinement]: Refinement[Fact] } = {};
  if (notNull) facts.notNull = true;
  if (type.kind === "string" && prefix) facts.prefix = prefix;
  if (type.kind === "number" && isLimit(min)) facts.min = min;
  if (type.kind === "number" && isLimit(max)) facts.max = max;
  if (isCollectionType(type) && minLength) facts.minLength = minLength;
  if (isCollectionType(type) && Number.isSafeInteger(maxLength)) facts.maxLength = maxLength;
  return facts;
}

function onlyPossibility(type: Type, { notNull, min, max, minLength = 0, maxLength }: Refinement): Value | undefined {
  if (!notNull) return undefined;
  if (min?.inclusive && max?.inclusive && compare(min.value, max.value) === 0) return numberValue(min.value);
  if (!isCollectionType(type) || minLength !== maxLength) return undefined;
  if (type.kind === "map") return minLength === 0 ? container("map", new Map(), type) : undefined;
  // Two unknown members of a set might turn out to be one.
  if (minLength > (type.kind === "set" ? 1 : MOST_UNKNOWN_ITEMS)) return undefined;
  return container(type.kind, new Array<Value>(minLength).fill(unknownValue(type.element)), type);
}
