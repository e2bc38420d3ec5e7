import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import { Abandoned, tooDeep } from "../limits.ts";
import { scan } from "../scan/scanner.ts";
import { strayCharacters } from "../scan/stray-characters.ts";
import type { Token, TokenKind } from "../scan/token.ts";

export interface Source {
  readonly text: string;
  /** Where the text is written. For a JSON string, escapes make places inside it approximate. */
  readonly range: Range;
  readonly maxNesting: number;
}

export type Closer = ")" | "]" | "}" | "quote-close" | "heredoc-close" | "sequence-close" | "end";

const CLOSER_OF = new Map<TokenKind, Closer>([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
  ["quote-open", "quote-close"],
  ["heredoc-open", "heredoc-close"],
  ["${", "sequence-close"],
  ["%{", "sequence-close"],
]);
const CLOSERS = new Set<TokenKind>(CLOSER_OF.values());

/** The parser's place among the tokens, and the errors that it has found. */
export class Cursor {
  readonly diagnostics: Diagnostic[];
  /** Set for good once tokens have been skipped, since most later errors are then only echoes of the first. */
  hasLostTrack = false;
  /** Line endings matter in bodies and objects, and nowhere else. */
  seesNewlines = true;
  private readonly source: Source;
  private readonly tokens: readonly Token[];
  private readonly last: Token;
  private index = 0;
  private depth = 0;
  private previousEnd = 0;

  constructor(source: Source, as: "code" | "template") {
    this.source = source;
    this.tokens = scan(source.text, as);
    this.last = { kind: "end", start: source.text.length, end: source.text.length };
    this.diagnostics = strayCharacters(source.text, this.tokens, (token) => this.rangeOf(token));
  }

  private nextIndex(): number {
    for (let index = this.index; ; index++) {
      const { kind, end } = this.tokens[index] ?? this.last;
      if (kind !== "comment" && kind !== "newline") return index;
      if (this.seesNewlines && this.source.text[end - 1] === "\n") return index;
    }
  }

  private tokenAt(index: number): Token {
    const token = this.tokens[index] ?? this.last;
    return token.kind === "comment" ? { kind: "newline", start: token.end - 1, end: token.end } : token;
  }

  peek(): Token {
    return this.tokenAt(this.nextIndex());
  }

  take(): Token {
    const index = this.nextIndex();
    const token = this.tokenAt(index);
    this.index = index + 1;
    this.previousEnd = token.end;
    return token;
  }

  sees(kind: TokenKind): boolean {
    return this.peek().kind === kind;
  }

  takeIf(kind: TokenKind): Token | undefined {
    return this.sees(kind) ? this.take() : undefined;
  }

  takeWord(word: string): boolean {
    return this.sees("name") && this.textOf(this.peek()) === word && this.take() !== undefined;
  }

  textOf(token: Token): string {
    return this.source.text.slice(token.start, token.end);
  }

  rangeOf(span: { readonly start: number; readonly end: number }): Range {
    const { file, start, end } = this.source.range;
    return { file, start: Math.min(start + span.start, end), end: Math.min(start + span.end, end) };
  }

  /** From `first` to the last token taken. */
  rangeFrom(first: Token): Range {
    return this.rangeOf({ start: first.start, end: Math.max(first.start, this.previousEnd) });
  }

  descend(): void {
    if (++this.depth > this.source.maxNesting) throw new Abandoned(tooDeep(this.rangeOf(this.peek())));
  }

  ascend(levels = 1): void {
    this.depth -= levels;
  }

  /** Runs `parse` with line endings seen or not. */
  withNewlines<T>(seen: boolean, parse: () => T): T {
    const before = this.seesNewlines;
    this.seesNewlines = seen;
    const result = parse();
    this.seesNewlines = before;
    return result;
  }

  report(summary: string, detail: string, at: Token | Range = this.peek()): void {
    this.diagnostics.push(error(summary, detail, "file" in at ? at : this.rangeOf(at)));
  }

  /** Reports an error, unless it could be an echo of an earlier one. */
  suspect(summary: string, detail: string, at?: Token | Range): void {
    if (!this.hasLostTrack) this.report(summary, detail, at);
  }

  /** To be given to `derailedSince`. */
  checkpoint(): number {
    return this.diagnostics.length;
  }

  derailedSince(checkpoint: number): boolean {
    return this.hasLostTrack && this.diagnostics.length > checkpoint;
  }

  /** Skips to just past the closer of the bracket that we are inside, and gives the token where it stopped. */
  skipPast(closer: Closer): Token {
    this.hasLostTrack = true;
    for (let open = 1; ; ) {
      const token = this.take();
      if (token.kind === "end" || (token.kind === closer && --open === 0)) return token;
      if (CLOSER_OF.get(token.kind) === closer) open++;
    }
  }

  /** Skips to the next line that is outside every bracket opened on the way. */
  skipLine(): void {
    this.hasLostTrack = true;
    const awaited: TokenKind[] = [];
    for (;;) {
      const { kind } = this.take();
      if (kind === "end" || (kind === "newline" && awaited.length === 0)) return;
      const closer = CLOSER_OF.get(kind);
      if (closer) awaited.push(closer);
      else if (CLOSERS.has(kind)) awaited.length = Math.max(awaited.lastIndexOf(kind), 0);
    }
  }
}
