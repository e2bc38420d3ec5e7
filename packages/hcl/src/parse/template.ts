import { type Range, spanning } from "@planwalk/diagnostics/internal";
import { stringValue } from "@planwalk/values";
import type { Token } from "../scan/token.ts";
import { trimStart } from "../scan/white-space.ts";
import type { Expression, For, Template } from "../tree.ts";
import type { Closer, Cursor } from "./cursor.ts";
import { placeholder } from "./literals.ts";
import { type Piece, parsePieces, type TextPiece } from "./template-pieces.ts";

/** A quoted string, a heredoc or a whole template file, whose first token is `open`. */
export function parseTemplateUntil(cursor: Cursor, open: Token, closer: Closer): Expression {
  const { pieces, end } = parsePieces(cursor, closer);
  if (closer === "heredoc-close" && cursor.textOf(open).startsWith("<<-")) removeIndentation(pieces);
  const range = cursor.rangeFrom(open);
  const [only] = pieces;
  if (pieces.length === 1 && only?.kind === "value") return { kind: "interpolation", inner: only.expression, range };

  const builder = new Builder(cursor, joinText(pieces), end);
  return template(builder.all(), range);
}

/** Takes off each line as much white space as the least indented one has. Blank lines are left alone. */
function removeIndentation(pieces: readonly Piece[]): void {
  const lines: TextPiece[] = [];
  let least = Number.POSITIVE_INFINITY;
  let startsLine = true;
  for (const piece of pieces) {
    if (startsLine) {
      if (piece.kind !== "text") return;
      const content = trimStart(piece.text);
      if (content !== "" || !piece.text.endsWith("\n")) {
        least = Math.min(least, piece.text.length - content.length);
        lines.push(piece);
      }
    }
    startsLine = piece.kind === "text" && piece.text.endsWith("\n");
  }
  for (const line of lines) line.text = line.text.slice(least);
}

function joinText(pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (piece.kind === "text" && last?.kind === "text") {
      joined[joined.length - 1] = {
        kind: "text",
        text: last.text + piece.text,
        range: spanning(last.range, piece.range),
      };
    } else joined.push(piece);
  }
  return joined;
}

function template(parts: readonly Expression[], range: Range): Template {
  return {
    kind: "template",
    parts: parts.length > 0 ? parts : [{ kind: "literal", value: stringValue(""), range }],
    range,
  };
}

/** Matches each `if` and `for` with its end. */
class Builder {
  private readonly cursor: Cursor;
  private readonly pieces: readonly Piece[];
  private readonly end: Range;
  private index = 0;

  constructor(cursor: Cursor, pieces: readonly Piece[], end: Range) {
    this.cursor = cursor;
    this.pieces = pieces;
    this.end = end;
  }

  all(): Expression[] {
    const parts: Expression[] = [];
    for (let stray = this.collect(parts); stray; stray = this.collect(parts)) {
      this.cursor.report("Unexpected template directive", `This "${stray.kind}" has nothing to match.`, stray.range);
    }
    return parts;
  }

  /** Adds to `parts` up to an `else`, `endif` or `endfor`, and returns that. */
  private collect(parts: Expression[]): Piece | undefined {
    for (let piece = this.pieces[this.index++]; piece; piece = this.pieces[this.index++]) {
      if (piece.kind === "text") parts.push({ kind: "literal", value: stringValue(piece.text), range: piece.range });
      else if (piece.kind === "value") parts.push(piece.expression);
      else if (piece.kind === "if") parts.push(this.conditional(piece.expression, piece.range));
      else if (piece.kind === "for") parts.push(this.loop(piece));
      else return piece;
    }
    return undefined;
  }

  private section(opening: Range): { body: Template; stop: Piece | undefined } {
    const parts: Expression[] = [];
    this.cursor.descend();
    const stop = this.collect(parts);
    this.cursor.ascend();
    const range = spanning(parts[0]?.range ?? opening, parts.at(-1)?.range ?? opening);
    return { body: template(parts, range), stop };
  }

  private unclosed(wanted: string, found: Piece | undefined): Expression {
    const range = found?.range ?? this.end;
    this.cursor.report("Unclosed template directive", `A %{ ${wanted} } should come here.`, range);
    return placeholder(range);
  }

  private conditional(condition: Expression, opening: Range): Expression {
    const first = this.section(opening);
    const second = first.stop?.kind === "else" ? this.section(first.stop.range) : undefined;
    const { stop } = second ?? first;
    if (stop?.kind !== "endif") return this.unclosed("endif", stop);
    const whenFalse = second?.body ?? template([], stop.range);
    return { kind: "conditional", condition, whenTrue: first.body, whenFalse, range: spanning(opening, stop.range) };
  }

  private loop(opening: Piece & { kind: "for" }): Expression {
    const { body, stop } = this.section(opening.range);
    if (stop?.kind !== "endfor") return this.unclosed("endfor", stop);
    const range = spanning(opening.range, stop.range);
    const loop: For = {
      kind: "for",
      ...opening.names,
      collection: opening.expression,
      key: undefined,
      value: body,
      groups: false,
      condition: undefined,
      range,
    };
    return { kind: "join", loop, range };
  }
}
