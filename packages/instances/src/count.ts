import { error, failed, type Outcome, ok, type Range } from "@planwalk/diagnostics";
import type { Value } from "@planwalk/values";
import { convert, describeType, hasMark, Numbers, numberType } from "@planwalk/values/internal";
import type { Expansion } from "./expansion.ts";

/** Reads the value of a `count` argument. It may be sensitive, since the keys give little away. */
export function countExpansion(given: Value, range?: Range, most = 1_000_000): Outcome<Expansion> {
  const refuse = (detail: string) => failed([error("Unusable count", detail, range)]);
  if (hasMark(given, "ephemeral")) {
    return refuse("Instances are remembered from plan to apply, so their count cannot come from an ephemeral value.");
  }
  if (given.kind === "null") return refuse("count needs a whole number, but this is null.");

  const converted = convert(given, numberType);
  if (!converted.ok) return refuse(`count needs a whole number, and this ${describeType(given.type)} is not one.`);
  if (converted.value.kind !== "number") return ok({ kind: "unknown", by: "count" });

  const count = converted.value.value;
  if (!Numbers.isInteger(count)) return refuse("count needs a whole number, without a fraction.");
  if (Numbers.sign(count) < 0) return refuse("count cannot be negative.");
  if (Numbers.compare(count, most) > 0) return refuse(`count is too large: the limit "instances" is ${most}.`);
  return ok({ kind: "count", count: Numbers.toDouble(count) });
}
