// Terraform maps each code point by itself to one code point. JavaScript also expands (ß to SS) and looks at
// neighbours (a final sigma), so it is asked one character at a time.

const NON_ASCII = /[^\0-\x7f]/;
const isOneCodePoint = (text: string) => [...text].length === 1;

function upperCharacter(character: string): string {
  const upper = character.toUpperCase();
  if (isOneCodePoint(upper)) return upper;
  // Greek letters with an iota below have a one-character capital, which JavaScript spells out.
  const code = character.charCodeAt(0);
  if (code >= 0x1f80 && code <= 0x1faf) return String.fromCharCode(code | 8);
  return code === 0x1fb3 || code === 0x1fc3 || code === 0x1ff3 ? String.fromCharCode(code + 9) : character;
}

function titleCharacter(character: string): string {
  const digraph = ["ǅ", "ǈ", "ǋ", "ǲ"].find((title) => title.toLowerCase() === character.toLowerCase());
  const isGeorgian = character >= "\u10d0" && character <= "\u10ff";
  return digraph ?? (isGeorgian ? character : upperCharacter(character));
}

export function toUpper(text: string): string {
  return NON_ASCII.test(text) ? Array.from(text, upperCharacter).join("") : text.toUpperCase();
}

export function toLower(text: string): string {
  if (!NON_ASCII.test(text)) return text.toLowerCase();
  return Array.from(text, (character) => (character === "İ" ? "i" : character.toLowerCase())).join("");
}

/** A word starts after white space or after ASCII punctuation other than the underscore. */
export function toTitle(text: string): string {
  if (!NON_ASCII.test(text)) return text.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
  return text.replace(/(?<=^|\p{White_Space}|[^\w\x80-\u{10ffff}])./gsu, titleCharacter);
}
