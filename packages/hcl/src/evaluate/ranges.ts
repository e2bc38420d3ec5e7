import {
  boolType,
  boolValue,
  isMapping,
  isSequence,
  Numbers,
  type Refinement,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";

export type Bound = NonNullable<Refinement["min"]>;

/** What is certain about a value, known or not, in the terms of a refinement. */
export function factsOf(value: Value): Refinement {
  if (value.kind === "unknown") return value.refinement;
  if (value.kind === "null") return {};
  if (value.kind === "number") {
    const bound = { value: value.value, inclusive: true };
    return { notNull: true, min: bound, max: bound };
  }
  if (!isMapping(value) && !isSequence(value)) return { notNull: true };
  const length = isMapping(value) ? value.entries.size : value.items.length;
  // Unknown members of a set may turn out to be one.
  const mayShrink = value.kind === "set" && !value.isWhollyKnown && length > 1;
  return mayShrink ? { notNull: true } : { notNull: true, minLength: length, maxLength: length };
}

function isBelow(low: Bound | undefined, high: Bound | undefined): boolean {
  return Numbers.compare(low?.value ?? Infinity, high?.value ?? -Infinity) < 0;
}

/** Decided even for unknowns, if their bounds do not overlap. */
export function isLess(a: Value, b: Value): Value {
  if (a.kind === "number" && b.kind === "number") return boolValue(Numbers.compare(a.value, b.value) < 0);
  if (isBelow(factsOf(a).max, factsOf(b).min)) return boolValue(true);
  return isBelow(factsOf(b).max, factsOf(a).min) ? boolValue(false) : unknownValue(boolType, { notNull: true });
}
