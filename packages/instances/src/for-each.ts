import { error, failed, type Outcome, ok, type Range } from "@planwalk/diagnostics";
import { describeType, hasMark, isMapping, stringType, type Value } from "@planwalk/values/internal";
import type { Expansion } from "./expansion.ts";

const USABLE_TYPES = new Set(["dynamic", "map", "object", "set"]);

/** Reads the value of a `for_each` argument. Only its keys must be known and fit to be shown. */
export function forEachExpansion(given: Value, range?: Range): Outcome<Expansion> {
  const refuse = (detail: string) => failed([error("Unusable for_each", detail, range)]);
  if (hasMark(given, "sensitive")) {
    return refuse("Keys show in addresses, so they cannot come from a sensitive value.");
  }
  if (hasMark(given, "ephemeral")) {
    return refuse("Keys are remembered from plan to apply, so they cannot come from an ephemeral value.");
  }
  if (given.kind === "null") return refuse("for_each needs a map or a set of strings, but this is null.");
  if (isMapping(given)) return ok({ kind: "for_each", entries: given.entries });

  const { type } = given;
  if (!USABLE_TYPES.has(type.kind)) {
    const hint =
      type.kind === "list" || type.kind === "tuple" ? " Wrap it in toset() if its elements are strings." : "";
    return refuse(`for_each needs a map or a set of strings, but this is of type ${describeType(type)}.${hint}`);
  }
  // One unknown element may prove equal to any other, so not even the number of keys is known.
  if (given.kind !== "set" || !given.isWhollyKnown) return ok({ kind: "unknown", by: "for_each" });

  const entries = new Map<string, Value>();
  for (const item of given.items) {
    if (item.type !== stringType)
      return refuse(`A set for for_each must hold strings, but this is a ${describeType(type)}.`);
    if (item.kind !== "string") return refuse("A set for for_each cannot hold null, since each element becomes a key.");
    entries.set(item.value, item);
  }
  return ok({ kind: "for_each", entries });
}
