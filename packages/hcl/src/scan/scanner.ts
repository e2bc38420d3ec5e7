import type { Token, TokenKind } from "./token.ts";
import { trimEnd, trimStart } from "./white-space.ts";

const NAME_PATTERN = String.raw`[\p{ID_Start}_][\p{ID_Continue}-]*`;
const ASCII_NAME = /[A-Za-z_][\w-]*/y;
/** Takes in malformed numbers such as `1.2.3` too, so that they get one error, but not the dots of `1...`. */
const NUMBER = /\d[\d.]*(?:[eE][+-]?\d[\d.]*){0,8}(?<!\.)/y;
const QUOTED_TEXT_STOP = /["\\\r\n]|\$?\$\{|%?%\{/g;
const RAW_TEXT_STOP = /[\r\n]|\$?\$\{|%?%\{/g;
const LINE_ENDINGS = /[\r\n]+/y;

const PAIRS = new Set<string>(["==", "!=", "<=", ">=", "&&", "||", "=>", "::"] satisfies TokenKind[]);
const SINGLES = new Set<string>("()[].,*/%+-=<>!?:");

// Compiling Unicode classes is slow enough to be noticed at start-up, and most files never need them.
let unicodeName: RegExp | undefined;

function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

function nameEnd(text: string, start: number): number {
  const end = matchEnd(ASCII_NAME, text, start);
  if (!(text.charCodeAt(end) > 0x7f)) return end;
  unicodeName ??= new RegExp(NAME_PATTERN, "uy");
  return matchEnd(unicodeName, text, start);
}

export function isIdentifier(text: string): boolean {
  return text !== "" && nameEnd(text, 0) === text.length;
}

type Mode =
  | { readonly kind: "code"; readonly inTemplate: boolean; openBraces: number }
  | { readonly kind: "quoted" | "template" }
  | { readonly kind: "heredoc"; readonly marker: string };

class Scanner {
  private readonly tokens: Token[] = [];
  private readonly outerModes: Mode[] = [];
  private readonly text: string;
  private mode: Mode;
  private at: number;
  private readonly lastCommentClose: number;

  constructor(text: string, mode: Mode) {
    this.text = text;
    this.mode = mode;
    this.at = text.startsWith("\ufeff") ? 1 : 0;
    this.lastCommentClose = text.lastIndexOf("*/");
  }

  run(): Token[] {
    while (this.at < this.text.length) {
      const { mode } = this;
      if (mode.kind === "code") this.code(mode);
      else if (this.sequenceOpens()) this.openSequence();
      else if (mode.kind === "quoted") this.quoted();
      else if (mode.kind !== "heredoc" || !this.closeHeredoc(mode.marker)) this.rawText();
    }
    this.emit("end", this.text.length);
    return this.tokens;
  }

  private emit(kind: TokenKind, end: number): void {
    this.tokens.push({ kind, start: this.at, end });
    this.at = end;
  }

  private enter(mode: Mode, kind: TokenKind, end: number): void {
    this.emit(kind, end);
    this.outerModes.push(this.mode);
    this.mode = mode;
  }

  private leave(kind: TokenKind, end: number): void {
    this.emit(kind, end);
    this.mode = this.outerModes.pop() ?? this.mode;
  }

  /** The offset after a line ending that starts at `at`, or `at` itself. */
  private newlineEnd(at: number): number {
    if (this.text[at] === "\n") return at + 1;
    return this.text.startsWith("\r\n", at) ? at + 2 : at;
  }

  private code(mode: Mode & { kind: "code" }): void {
    const { text, at } = this;
    const first = text.charAt(at);
    const second = text.charAt(at + 1);
    if (first === " " || first === "\t") this.at++;
    else if (first === "\n" || (first === "\r" && second === "\n")) this.emit("newline", this.newlineEnd(at));
    else if (first === '"') this.enter({ kind: "quoted" }, "quote-open", at + 1);
    else if (first >= "0" && first <= "9") this.emit("number", matchEnd(NUMBER, text, at));
    else if (first === "#" || (first === "/" && second === "/"))
      this.emit("comment", text.indexOf("\n", at) + 1 || text.length);
    else if (first === "/" && second === "*" && this.lastCommentClose >= at + 2)
      this.emit("comment", text.indexOf("*/", at + 2) + 2);
    else if (first === "{") {
      mode.openBraces++;
      this.emit("{", at + 1);
    } else if (first === "}" || (first === "~" && second === "}")) this.closeBrace(mode, first === "~");
    else if (first !== "<" || second !== "<" || !this.openHeredoc()) this.nameOrSymbol(first, second);
  }

  private nameOrSymbol(first: string, second: string): void {
    const { text, at } = this;
    const end = nameEnd(text, at);
    if (end > at) this.emit("name", end);
    else if (text.startsWith("...", at)) this.emit("...", at + 3);
    else if (PAIRS.has(first + second)) this.emit((first + second) as TokenKind, at + 2);
    else if (SINGLES.has(first)) this.emit(first as TokenKind, at + 1);
    else this.emit("invalid", at + ((text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1));
  }

  private closeBrace(mode: Mode & { kind: "code" }, strips: boolean): void {
    const end = this.at + (strips ? 2 : 1);
    if (mode.inTemplate && mode.openBraces === 0) this.leave("sequence-close", end);
    else {
      mode.openBraces--;
      this.emit(strips ? "sequence-close" : "}", end);
    }
  }

  private openHeredoc(): boolean {
    const markerStart = this.at + (this.text[this.at + 2] === "-" ? 3 : 2);
    const markerEnd = nameEnd(this.text, markerStart);
    const end = this.newlineEnd(markerEnd);
    if (markerEnd === markerStart || end === markerEnd) return false;
    this.enter({ kind: "heredoc", marker: this.text.slice(markerStart, markerEnd) }, "heredoc-open", end);
    return true;
  }

  private closeHeredoc(marker: string): boolean {
    const { text, at } = this;
    const lineEnd = text[at - 1] === "\n" ? text.indexOf("\n", at) : -1;
    if (lineEnd < 0) return false;
    const line = text.slice(at, text[lineEnd - 1] === "\r" ? lineEnd - 1 : lineEnd);
    if (line.includes("\r") || trimEnd(trimStart(line)) !== marker) return false;
    this.leave("heredoc-close", at + line.length);
    return true;
  }

  private sequenceOpens(): boolean {
    const first = this.text[this.at];
    return (first === "$" || first === "%") && this.text[this.at + 1] === "{";
  }

  private openSequence(): void {
    const kind = this.text[this.at] === "$" ? "${" : "%{";
    const end = this.at + (this.text[this.at + 2] === "~" ? 3 : 2);
    this.enter({ kind: "code", inTemplate: true, openBraces: 0 }, kind, end);
  }

  /** Where literal text stops, passing over `$${`, `%%{` and backslash escapes. */
  private textEnd(stop: RegExp): number {
    const { text } = this;
    stop.lastIndex = this.at;
    for (let found = stop.exec(text); found; found = stop.exec(text)) {
      const escapes = found[0] === "\\" && /[^\r\n]/.test(text.charAt(found.index + 1));
      if (escapes) stop.lastIndex++;
      else if (found[0].length < 3) return found.index;
    }
    return text.length;
  }

  private quoted(): void {
    const { text, at } = this;
    const first = text[at];
    if (first === '"') this.leave("quote-close", at + 1);
    else if (first === "\r" || first === "\n") this.emit("quoted-newline", matchEnd(LINE_ENDINGS, text, at));
    else {
      const end = this.textEnd(QUOTED_TEXT_STOP);
      if (end > at) this.emit("text", end);
      else this.emit("invalid", at + 1);
    }
  }

  private rawText(): void {
    const end = this.newlineEnd(this.textEnd(RAW_TEXT_STOP));
    if (end > this.at) this.emit("text", end);
    // A carriage return on its own: Terraform rejects it in a heredoc, and takes the rest of a template file as text.
    else this.emit(this.mode.kind === "template" ? "text" : "invalid", this.text.length);
  }
}

/** Every token, comments too, ending with an `end` token. What is not HCL becomes `invalid` tokens. */
export function scan(text: string, as: "code" | "template" = "code"): readonly Token[] {
  return new Scanner(text, as === "code" ? { kind: as, inTemplate: false, openBraces: 0 } : { kind: as }).run();
}
