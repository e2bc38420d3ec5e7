/** Stands for every key of an expansion that is not known yet. An address that holds it is "partly expanded". */
export const ANY_KEY: unique symbol = Symbol("any key");

/** A string under `for_each`, a number under `count`, and `undefined` where nothing repeats. */
export type InstanceKey = string | number | undefined | typeof ANY_KEY;

const NEEDS_NO_ESCAPE = /^[ !#&-[\]-~]*$/;
// Built on first use: compiling Unicode classes is slow, and most keys are plain.
let needsEscape: RegExp | undefined;

const SHORT_ESCAPES = new Map([
  ["\n", "\\n"],
  ["\r", "\\r"],
  ["\t", "\\t"],
  ['"', '\\"'],
  ["\\", "\\\\"],
  ["$", "$$"],
  ["%", "%%"],
]);

function escapeCharacter(character: string): string {
  const short = SHORT_ESCAPES.get(character);
  if (short) return short;
  const digits = (character.codePointAt(0) ?? 0).toString(16);
  return digits.length > 4 ? `\\U${digits.padStart(8, "0")}` : `\\u${digits.padStart(4, "0")}`;
}

/** The key as it ends an address, with a string quoted so that it reads back as HCL. */
export function formatKey(key: InstanceKey): string {
  if (key === undefined) return "";
  if (key === ANY_KEY) return "[*]";
  if (typeof key === "number") return `[${key}]`;
  if (NEEDS_NO_ESCAPE.test(key)) return `["${key}"]`;
  needsEscape ??= /["\\]|[$%](?=\{)|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;
  return `["${key.replace(needsEscape, escapeCharacter)}"]`;
}

/** Whether two keys can name the same instance. */
export function keysOverlap(a: InstanceKey, b: InstanceKey): boolean {
  return a === b || a === ANY_KEY || b === ANY_KEY;
}
