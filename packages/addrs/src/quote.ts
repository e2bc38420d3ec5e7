const NEEDS_NO_ESCAPE = /^[ !#&-[\]-~]*$/;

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

/** The text as an HCL string, which is how an address holds a key. Whatever is invisible is spelled out. */
export function quoteString(text: string): string {
  // Unicode classes are slow to compile, and most text is plain.
  if (NEEDS_NO_ESCAPE.test(text)) return `"${text}"`;
  return `"${text.replace(/["\\]|[$%](?=\{)|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, escapeCharacter)}"`;
}
