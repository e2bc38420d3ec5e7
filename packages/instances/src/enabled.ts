import { error, failed, type Outcome, ok, type Range } from "@planwalk/diagnostics";
import { boolType, convert, describeType, hasSecretMark, type Value } from "@planwalk/values/internal";
import { type Expansion, SINGLE } from "./expansion.ts";

/** Reads the value of an `enabled` argument. */
export function enabledExpansion(given: Value, range?: Range): Outcome<Expansion> {
  const refuse = (detail: string) => failed([error("Unusable enabled", detail, range)]);
  if (hasSecretMark(given.marks))
    return refuse("Whether the instance exists is shown and stored, so this can be neither sensitive nor ephemeral.");
  if (given.kind === "null") return refuse("enabled needs true or false, but this is null.");
  const converted = convert(given, boolType);
  if (!converted.ok) return refuse(`enabled needs true or false, and this ${describeType(given.type)} is neither.`);
  if (converted.value.kind !== "bool") return ok({ kind: "unknown", by: "enabled" });
  return ok(converted.value.value ? SINGLE : { kind: "disabled" });
}
