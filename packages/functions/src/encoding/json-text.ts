import { FunctionError } from "@planwalk/hcl";
import { isMapping, isSequence, Numbers, type Value } from "@planwalk/values";

const UNSAFE_IN_HTML = /[<>&\u2028\u2029]/g;

function quote(text: string): string {
  return JSON.stringify(text).replace(UNSAFE_IN_HTML, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Compact JSON for a wholly known value, with keys in order and numbers in full. */
export function toJsonText(value: Value): string {
  if (isSequence(value)) return `[${value.items.map(toJsonText).join(",")}]`;
  if (isMapping(value)) {
    return `{${Array.from(value.entries, ([key, entry]) => `${quote(key)}:${toJsonText(entry)}`).join(",")}}`;
  }
  if (value.kind === "string") return quote(value.value);
  if (value.kind === "bool") return String(value.value);
  if (value.kind !== "number") return "null";
  if (Numbers.isInfinite(value.value)) throw new FunctionError("JSON has no way to write infinity");
  return Numbers.toText(value.value);
}
