import type { Range } from "@planwalk/diagnostics";
import type { Token } from "../scan/token.ts";
import { trimEnd, trimStart } from "../scan/white-space.ts";
import type { Expression } from "../tree.ts";
import type { Closer, Cursor } from "./cursor.ts";
import { parseAnyExpression } from "./expression.ts";
import { type LoopNames, parseLoopNames } from "./for.ts";
import { quotedText, rawText } from "./literals.ts";

export interface TextPiece {
  readonly kind: "text";
  /** Strip markers and the removal of indentation shorten it. */
  text: string;
  readonly range: Range;
}

type Sequence =
  | { readonly kind: "value" | "if"; readonly expression: Expression }
  | { readonly kind: "for"; readonly names: LoopNames; readonly expression: Expression }
  | { readonly kind: "else" | "endif" | "endfor" };

export type Piece = TextPiece | (Sequence & { readonly range: Range });

/** A template as a flat run of text and sequences, with the strip markers applied. */
export function parsePieces(cursor: Cursor, closer: Closer): { pieces: Piece[]; end: Range } {
  const pieces: Piece[] = [];
  const first = cursor.peek();
  let textBefore: TextPiece | undefined;
  let stripsNext = false;
  for (;;) {
    const token = cursor.take();
    if (token.kind === "text") {
      const text = closer === "quote-close" ? quotedText(cursor, token) : rawText(cursor, token);
      textBefore = { kind: "text", text: stripsNext ? trimStart(text) : text, range: cursor.rangeOf(token) };
      pieces.push(textBefore);
      stripsNext = false;
    } else if (token.kind === "${" || token.kind === "%{") {
      if (textBefore && cursor.textOf(token).endsWith("~")) textBefore.text = trimEnd(textBefore.text);
      textBefore = undefined;
      stripsNext = cursor.withNewlines(false, () => {
        const sequence = token.kind === "${" ? parseInterpolation(cursor) : parseDirective(cursor);
        const close = sequence && closeSequence(cursor, token, first, closer);
        if (!close) cursor.skipPast("sequence-close");
        if (sequence) pieces.push({ ...sequence, range: cursor.rangeFrom(token) });
        return close !== undefined && cursor.textOf(close) === "~}";
      });
    } else {
      if (token.kind === closer) return { pieces, end: cursor.rangeOf(token) };
      cursor.suspect("String never ends", "The string has not been closed by this point.", token);
      return { pieces, end: cursor.rangeOf(cursor.skipPast(closer)) };
    }
  }
}

function parseInterpolation(cursor: Cursor): Sequence {
  return { kind: "value", expression: parseAnyExpression(cursor) };
}

function parseDirective(cursor: Cursor): Sequence | undefined {
  if (cursor.takeWord("if")) return { kind: "if", expression: parseAnyExpression(cursor) };
  if (cursor.takeWord("for")) {
    const names = parseLoopNames(cursor);
    return names && { kind: "for", names, expression: parseAnyExpression(cursor) };
  }
  for (const kind of ["else", "endif", "endfor"] as const) if (cursor.takeWord(kind)) return { kind };
  const detail = 'After "%{" comes if, else, endif, for or endfor. For the characters themselves, write "%%{".';
  cursor.suspect("Malformed template directive", detail);
  return undefined;
}

function closeSequence(cursor: Cursor, open: Token, templateStart: Token, closer: Closer): Token | undefined {
  const close = cursor.takeIf("sequence-close");
  if (close) return close;
  const ranOut = cursor.sees("end") || (closer === "quote-close" && cursor.sees("quote-open"));
  if (ranOut && open.kind === "${") {
    cursor.suspect("Unclosed interpolation", 'A "${" in this template never gets its "}".', templateStart);
  } else {
    const detail = `A "}" should come here. If "${open.kind}" is meant as plain text, write "${open.kind[0]}${open.kind}".`;
    cursor.suspect("Extra characters in a template sequence", detail);
  }
  return undefined;
}
