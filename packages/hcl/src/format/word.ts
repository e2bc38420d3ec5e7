import type { TokenKind } from "../scan/token.ts";

/** A token on its way out. Formatting changes only the spaces before it. */
export interface Word {
  readonly kind: TokenKind;
  readonly text: string;
  spaces: number;
}

export function word(kind: TokenKind, text: string = kind): Word {
  return { kind, text, spaces: 0 };
}

const OPENERS = new Set<TokenKind>(["(", "[", "{", "${", "%{"]);
const CLOSERS = new Set<TokenKind>([")", "]", "}", "sequence-close"]);

export function depthChange({ kind }: Word): number {
  return OPENERS.has(kind) ? 1 : CLOSERS.has(kind) ? -1 : 0;
}
