import { containsMark, type Value } from "@planwalk/values";

// Most functions get their arguments with the marks taken off, so their messages quote no argument at all.
// The few that see marks ask here first.

export function isSecret(value: Value): boolean {
  return containsMark(value, "sensitive") || containsMark(value, "ephemeral");
}

/** A string argument as a message may show it. */
export function quoted(value: Value): string {
  return value.kind === "string" && !isSecret(value) ? JSON.stringify(value.value) : "(value hidden)";
}
