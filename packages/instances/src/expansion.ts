import type { InstanceKey } from "@planwalk/addrs";
import { integerValue, numberType, stringType, stringValue, unknownValue, type Value } from "@planwalk/values/internal";

/** How a resource or a module call repeats. */
export type Expansion =
  | { readonly kind: "single" }
  | { readonly kind: "count"; readonly count: number }
  | { readonly kind: "for_each"; readonly entries: ReadonlyMap<string, Value> }
  /** A block that would have one instance, with `enabled = false`. */
  | { readonly kind: "disabled" }
  | { readonly kind: "unknown"; readonly by: "count" | "for_each" | "enabled" };

/** What `count` and `each` mean in one instance. */
export type Repetition =
  | { readonly kind: "single" }
  | { readonly kind: "count"; readonly index: Value }
  | { readonly kind: "for_each"; readonly key: Value; readonly value: Value };

export const SINGLE = { kind: "single" } as const;

/** In order: integers rising, strings by their bytes. An unknown expansion has none. */
export function keysOf(expansion: Expansion): InstanceKey[] {
  switch (expansion.kind) {
    case "single":
      return [undefined];
    case "count":
      return [...new Array(expansion.count).keys()];
    case "for_each":
      return [...expansion.entries.keys()];
    case "disabled":
    case "unknown":
      return [];
  }
}

export function hasKey(expansion: Expansion, key: InstanceKey): boolean {
  switch (expansion.kind) {
    case "single":
      return key === undefined;
    case "count":
      return typeof key === "number" && Number.isInteger(key) && key >= 0 && key < expansion.count;
    case "for_each":
      return typeof key === "string" && expansion.entries.has(key);
    case "disabled":
    case "unknown":
      return false;
  }
}

/** Throws for a key that the expansion does not have. */
export function repetitionOf(expansion: Expansion, key: InstanceKey): Repetition {
  if (!hasKey(expansion, key)) throw new RangeError(`A ${expansion.kind} expansion has no key ${String(key)}.`);
  const value = expansion.kind === "for_each" && typeof key === "string" ? expansion.entries.get(key) : undefined;
  return repetitionOfKey(key, value);
}

/** For an instance that may no longer be declared, so that only its key is left. */
export function repetitionOfKey(key: InstanceKey, value: Value = unknownValue()): Repetition {
  if (typeof key === "number") return { kind: "count", index: integerValue(key) };
  return typeof key === "string" ? { kind: "for_each", key: stringValue(key), value } : SINGLE;
}

/** What holds for every instance that the expansion has or could have. */
export function placeholderRepetition(expansion: Expansion): Repetition {
  switch (expansion.kind === "unknown" ? expansion.by : expansion.kind) {
    case "single":
    case "disabled":
    case "enabled":
      return SINGLE;
    case "count":
      return { kind: "count", index: unknownValue(numberType, { notNull: true, min: { value: 0, inclusive: true } }) };
    case "for_each":
      return { kind: "for_each", key: unknownValue(stringType, { notNull: true }), value: unknownValue() };
  }
}
