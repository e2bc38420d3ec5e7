import type { Operator } from "../tree.ts";

export type TokenKind =
  | Operator
  | ("!" | "=" | "=>" | "?" | ":" | "::" | "," | "." | "...")
  | ("(" | ")" | "[" | "]" | "{" | "}")
  | "name"
  | "number"
  /** A line comment includes its line ending. */
  | "comment"
  | "newline"
  | "quote-open"
  | "quote-close"
  /** `<<EOT` and its line ending. */
  | "heredoc-open"
  /** The closing marker with the spaces around it. */
  | "heredoc-close"
  /** Literal text of a template, not yet unescaped. It never goes on past a line ending. */
  | "text"
  /** These three include their `~`. */
  | ("${" | "%{" | "sequence-close")
  /** A line ending between quotes. */
  | "quoted-newline"
  | "invalid"
  | "end";

/** Only spaces and tabs (and a byte order mark at the start) lie between tokens. */
export interface Token {
  readonly kind: TokenKind;
  readonly start: number;
  readonly end: number;
}
