import { cachedHash } from "../model/node.ts";
import { type Bound, isMapping, isSequence, type Refinement, type Value } from "../model/value.ts";
import { equal, isInteger } from "../numbers/arithmetic.ts";
import { toText } from "../numbers/print.ts";

function sameBound(a: Bound | undefined, b: Bound | undefined): boolean {
  return a && b ? a.inclusive === b.inclusive && equal(a.value, b.value) : a === b;
}

function sameRefinement(a: Refinement, b: Refinement): boolean {
  return (
    a.notNull === b.notNull &&
    a.prefix === b.prefix &&
    a.attributes === b.attributes &&
    a.minLength === b.minLength &&
    a.maxLength === b.maxLength &&
    sameBound(a.min, b.min) &&
    sameBound(a.max, b.max)
  );
}

type Comparison = (a: Value, b: Value) => boolean;

function sameItems(a: readonly Value[], b: readonly Value[], same: Comparison): boolean {
  return a === b || (a.length === b.length && a.every((item, index) => same(item, b[index] ?? item)));
}

function sameEntries(a: ReadonlyMap<string, Value>, b: ReadonlyMap<string, Value>, same: Comparison): boolean {
  if (a === b) return true;
  if (a.size !== b.size) return false;
  for (const key of a.keys()) {
    const other = b.get(key);
    if (!other || !same(a.get(key) as Value, other)) return false;
  }
  return true;
}

/** Whether two values have the same type and content, marks aside. Unlike under `==`, an unknown matches its like. */
export function identical(a: Value, b: Value): boolean {
  return a === b || sameContent(a, b, identical);
}

/** The same, but any two unknowns of one type match. */
export function identicalButForRefinements(a: Value, b: Value): boolean {
  if (a.kind === "unknown") return b.kind === "unknown" && a.type === b.type;
  return a === b || sameContent(a, b, identicalButForRefinements);
}

function sameContent(a: Value, b: Value, sameParts: Comparison): boolean {
  if (a.isWhollyKnown !== b.isWhollyKnown) return false;
  switch (a.kind) {
    case "string":
    case "bool":
      return b.kind === a.kind && a.value === b.value;
    case "number":
      return b.kind === "number" && equal(a.value, b.value);
    case "null":
      return b.kind === "null" && a.type === b.type;
    case "unknown":
      return b.kind === "unknown" && a.type === b.type && sameRefinement(a.refinement, b.refinement);
    case "tuple":
      return b.kind === "tuple" && sameItems(a.items, b.items, sameParts);
    case "object":
      return b.kind === "object" && sameEntries(a.entries, b.entries, sameParts);
    case "list":
    case "set":
      return b.kind === a.kind && a.type === b.type && sameItems(a.items, b.items, sameParts);
    case "map":
      return b.kind === "map" && a.type === b.type && sameEntries(a.entries, b.entries, sameParts);
  }
}

function mix(hash: number, next: number): number {
  const product = Math.imul(hash ^ next, 0x5bd1e995);
  return product ^ (product >>> 15);
}

function hashText(text: string): number {
  let hash = 7;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

function hashContent(value: Value): number {
  let hash = value.kind.length;
  if (value.kind === "string") hash = hashText(value.value);
  else if (value.kind === "bool") hash = value.value ? 11 : 13;
  else if (value.kind === "number") {
    const n = value.value;
    if (typeof n === "number") hash = mix(mix(hash, n / 2 ** 32), n);
    else hash = isInteger(n) ? mix(hashText(n.mantissa.toString(32)), n.exponent) : hashText(toText(n));
  } else if (isSequence(value)) {
    for (const item of value.items) hash = mix(hash, hashOf(item));
  } else if (isMapping(value)) {
    for (const [key, part] of value.entries) hash = mix(mix(hash, hashText(key)), hashOf(part));
  }
  // Thirty bits stay an unboxed integer in every JavaScript engine.
  return hash & 0x3fffffff;
}

/** Identical values hash alike. Different ones may too, so confirm a match with `identical`. */
export function hashOf(value: Value): number {
  return cachedHash(value, hashContent);
}
