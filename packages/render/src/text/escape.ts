const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  "\x07": "\\a",
  "\b": "\\b",
  "\f": "\\f",
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
  "\v": "\\v",
  '"': '\\"',
  "\\": "\\\\",
};

// Unicode classes are slow to compile, so each stands inside its function, behind one of these tests for ASCII.
const ASCII_NAME = /^[a-zA-Z_][\w-]*$/;
const PLAIN_ASCII = /^[ !#-[\]-~]*$/;
const PRINTABLE_ASCII = /^[ -~]*$/;

function escapeCharacter(character: string): string {
  const code = character.codePointAt(0) ?? 0;
  const [prefix, digits] = code < 0x80 ? ["\\x", 2] : code < 0x10000 ? ["\\u", 4] : ["\\U", 8];
  return SHORT_ESCAPES[character] ?? prefix + code.toString(16).padStart(digits, "0");
}

/** Makes text from a user or a provider safe for a terminal. Line feeds and tabs stay. */
export function escapeControls(text: string): string {
  if (PRINTABLE_ASCII.test(text)) return text;
  // Control codes move the cursor or restyle the terminal; direction overrides reorder what a reviewer reads.
  return text.replace(/(?![\n\t])[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, escapeCharacter);
}

/** As `escapeControls`, for text that must not start a line of its own. */
export function escapeLine(text: string): string {
  return PRINTABLE_ASCII.test(text) ? text : escapeControls(text).replaceAll("\n", "\\n");
}

/** In double quotes, with everything invisible spelled out. This is for reading, not HCL: `${` stays as it is. */
export function quote(text: string): string {
  return `"${PLAIN_ASCII.test(text) ? text : text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, escapeCharacter)}"`;
}

export function quoteUnlessName(text: string): string {
  return ASCII_NAME.test(text) || /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(text) ? text : quote(text);
}
