import { isMapping, isSequence, type Refinement, type Value } from "@planwalk/values";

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
