import { escapeCharacter, quote } from "@planwalk/values/internal";

// Unicode classes are slow to compile, so each stands inside its function, behind one of these tests for ASCII.
const ASCII_NAME = /^[a-zA-Z_][\w-]*$/;
const PRINTABLE_ASCII = /^[ -~]*$/;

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

export function quoteUnlessName(text: string): string {
  return ASCII_NAME.test(text) || /^[\p{L}_][\p{L}\p{N}_-]*$/u.test(text) ? text : quote(text);
}
