const NOT_PLAIN = /[^ !#-[\]-~]/;
/** The letters that stand for the characters 7 to 13. */
const CONTROL_LETTERS = "abtnvfr";

export function escapeCharacter(character: string): string {
  if (character === '"' || character === "\\") return `\\${character}`;
  const code = character.codePointAt(0) ?? 0;
  const letter = CONTROL_LETTERS[code - 7];
  if (letter) return `\\${letter}`;
  const [prefix, width] = code < 0x80 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
  return `\\${prefix}${code.toString(16).padStart(width, "0")}`;
}

/** In double quotes, with everything invisible spelled out. This is not HCL: `${` stays as it is. */
export function quote(text: string): string {
  // Unicode classes are slow to compile, and most text is plain.
  return `"${NOT_PLAIN.test(text) ? text.replace(/["\\]|[^ \p{L}\p{M}\p{N}\p{P}\p{S}]/gu, escapeCharacter) : text}"`;
}
