import { RefusalError } from "@planwalk/hcl/internal";
import { mistake, oddity } from "./mistakes.ts";

// The library follows YAML 1.2, and Terraform an older reading. This passes over the text once as Terraform splits it,
// respells what only Terraform accepts, and rejects what only the library does. Every line keeps its number.

/** The library recurses, and running out of stack inside it can end the process. */
export const DEEPEST_NESTING = 300;
const LONGEST_KEY = 1024;

const SPACES = / */y;
const REST_OF_LINE = /[^\n]*/y;
const WORD = /[^ \t\n]*/y;
const WORD_IN_BRACKETS = /[^ \t\n,[\]{}]*/y;
const TEXT = /[^\n]*?(?=:[ \t\n]|:?$|[ \t]#|\n)/y;
const TEXT_IN_BRACKETS = /[^\n]*?(?=:[ \t\n]|:?$|[ \t]#|[\n,?[\]{}])/y;
const SINGLE_QUOTED = /[^']*/y;
const DOUBLE_QUOTED = /[^"\\]*/y;
const BLOCK_HEADER = /[|>][-+\d]*/y;
const DOCUMENT_MARKER = /(?<![^\n])(---|\.\.\.)(?![^ \t\n])/y;
const BREAK_WITHIN_DOCUMENT = /\n(?!(---|\.\.\.)[ \t\n])/g;
const UNICODE_BREAK = /[\u2028\u2029]/;

const isBlank = (character: string | undefined) =>
  character === " " || character === "\n" || character === "\t" || character === undefined;

function inQuotes(text: string): string {
  let end = text.length;
  while (isBlank(text[end - 1])) end--;
  return `'${text.slice(0, end).replaceAll("'", "''")}'${text.slice(end)}`;
}

class Respelling {
  readonly #source: string;
  readonly #hasUnicodeBreak: boolean;
  #at = 0;
  #lineStart = 0;
  /** The column of the latest key, `-` or `?` outside brackets, which a value's lines must be indented beyond. */
  #parent = -1;
  /** How many brackets are open. */
  #depth = 0;
  /** Where the node began that a `:` would make a key, or -1. After a `?` in brackets, no key is too long. */
  #keyStart = -1;
  /** Whether this line has had only indicators so far. */
  #isIndenting = true;
  /** The start of the latest line with a key or a document's marker, after which no key can follow on it. */
  #takenLine = -1;
  /** The spaces before a first node that begins no mapping or list, as a range of the respelled text. */
  #margin: { readonly start: number; readonly end: number; readonly line: number } | undefined;
  #respelled = "";
  #copied = 0;

  constructor(source: string) {
    this.#source = source;
    this.#hasUnicodeBreak = UNICODE_BREAK.test(source);
  }

  finish(): string {
    while (this.#at < this.#source.length) this.#token();
    const text = this.#respelled + this.#source.slice(this.#copied);
    // The library holds the later lines of a lone scalar or pair of brackets to the indentation of the first.
    return this.#margin ? text.slice(0, this.#margin.start) + text.slice(this.#margin.end) : text;
  }

  #token(): void {
    const start = this.#at;
    const first = this.#source[start];
    const isInBrackets = this.#depth > 0;
    if (first === " ") this.#skip(SPACES);
    else if (first === "\n") this.#lineBreak();
    else if (first === "\t") {
      if (this.#isIndenting && !isInBrackets) this.#fail("a tab is used to indent");
      this.#at++;
      this.#replace(start, " ");
    } else if (first === "#") this.#comment();
    else if (first === "%" && start === this.#lineStart) this.#directive();
    else if (start === this.#lineStart && this.#sees(DOCUMENT_MARKER)) {
      this.#marker();
    } else if (first === "-" || first === "?" || first === ":") {
      if (isBlank(this.#source[start + 1]) || (isInBrackets && first !== "-")) this.#indicator(first);
      else this.#partOfNode(first);
    } else this.#partOfNode(first);
  }

  #partOfNode(first: string | undefined): void {
    if (this.#keyStart < 0) this.#keyStart = this.#at;
    if (!this.#margin && this.#parent < 0) {
      const end = this.#respelled.length + this.#at - this.#copied;
      this.#margin = {
        start: this.#isIndenting ? end - (this.#at - this.#lineStart) : end,
        end,
        line: this.#lineStart,
      };
    }
    this.#isIndenting = false;
    if (first === '"' || first === "'") this.#quoted(first);
    else if (first === "[" || first === "{") this.#nest(1);
    else if (first === "]" || first === "}") this.#nest(this.#depth > 0 ? -1 : 0);
    else if (first === ",") this.#nest(0);
    else if (first === "&" || first === "*" || first === "!") this.#property(first);
    else if ((first === "|" || first === ">") && this.#depth === 0) this.#block();
    else this.#text();
  }

  #lineBreak(): void {
    if (this.#depth > 0) this.#indent(this.#at++, "\n");
    else {
      this.#at++;
      this.#keyStart = -1;
      this.#isIndenting = true;
    }
    this.#lineStart = this.#at;
  }

  /** Terraform needs no space before a comment that follows a quote, a bracket or a block's header. */
  #comment(): void {
    const start = this.#at;
    if (!isBlank(this.#source[start - 1])) this.#replace(start, " ");
    this.#skip(REST_OF_LINE);
    this.#refuseUnicodeBreak(start);
  }

  #directive(): void {
    if (!this.#sees(/%(YAML[ \t]+1\.1\b|TAG[ \t])/y)) this.#fail("only %YAML 1.1 and %TAG directives are supported");
    this.#skip(REST_OF_LINE);
  }

  #marker(): void {
    const isFirst = !this.#margin && this.#parent < 0 && this.#takenLine < 0;
    if (isFirst && this.#source[this.#at] === ".") this.#fail("a document ends before it begins");
    this.#at += 3;
    this.#takenLine = this.#lineStart;
    this.#isIndenting = false;
  }

  #indicator(sign: string): void {
    const start = this.#keyStart < 0 ? this.#at : this.#keyStart;
    const key = this.#source.slice(start, this.#at);
    if (key.length > LONGEST_KEY || key.includes("\n")) this.#fail("a key is too long, or has several lines");
    if (this.#depth === 0) {
      if (this.#takenLine === this.#lineStart) this.#fail("a mapping or a list begins in the middle of a line");
      // The library gives the first of a key's two properties to the mapping.
      if (/^[&!]\S*\s+[&!]/.test(key)) throw oddity(this.#source, start);
      if (this.#margin?.line === this.#lineStart) this.#margin = undefined;
      if (key !== "") this.#takenLine = this.#lineStart;
      this.#parent = start - this.#lineStart;
    }
    this.#nest(0);
    if (this.#depth === 0) return;
    if (sign === "?") this.#keyStart = this.#source.length;
    if (!isBlank(this.#source[this.#at])) this.#replace(this.#at, " ");
  }

  /** Passes a sign that ends a key and opens so many brackets. */
  #nest(change: number): void {
    this.#at++;
    this.#keyStart = -1;
    this.#depth += change;
    if (this.#parent + this.#depth >= DEEPEST_NESTING) throw new RefusalError("the nesting of the YAML is too deep");
  }

  #property(first: string): void {
    const start = this.#at;
    if (this.#sees(/!<[^ \t\n>]*>/y)) this.#skip(/[^>]*>/y);
    else this.#skip(this.#depth > 0 ? WORD_IN_BRACKETS : WORD);
    if (first !== "!" && !/^.[\w-]+$/.test(this.#source.slice(start, this.#at))) {
      this.#fail("an anchor's name may hold only letters, digits, - and _");
    }
    if (first === "!" && !isBlank(this.#source[this.#at])) this.#fail("a tag needs a space after it");
  }

  #quoted(quote: string): void {
    const source = this.#source;
    const start = this.#at++;
    let hasEscapedApostrophe = false;
    for (; ; this.#at += 2) {
      this.#skip(quote === '"' ? DOUBLE_QUOTED : SINGLE_QUOTED);
      if (source[this.#at] === "\\") {
        if (this.#sees(/\\(\/|(u|U0000)[dD][89a-fA-F])/y)) this.#fail("an escape is not supported");
        hasEscapedApostrophe ||= source[this.#at + 1] === "'";
      } else if (quote === '"' || !source.startsWith("''", this.#at)) break;
    }
    if (this.#at++ >= source.length) throw mistake(source, start, "a quote is not closed");
    const text = source.slice(start, this.#at);
    if (this.#hasUnicodeBreak && /[\s\\][\u2028\u2029]|[\u2028\u2029]\s/.test(text)) throw oddity(source, start);
    if (hasEscapedApostrophe) this.#indent(start, text.replace(/(\\\\)|\\(')/g, "$1$2"));
    else if (text.includes("\n")) this.#indent(start, text);
  }

  #text(): void {
    const source = this.#source;
    const start = this.#at;
    const isInBrackets = this.#depth > 0;
    const hasProperty = this.#keyStart < start;
    const mayStartLine = this.#parent < 0 && !hasProperty;
    do this.#skip(isInBrackets ? TEXT_IN_BRACKETS : TEXT);
    while (source[this.#at] === "\n" && this.#continuesText());
    this.#refuseUnicodeBreak(start);
    if (!isInBrackets && !(mayStartLine && /^(---|\.\.\.|\ufeff)/.test(source.slice(start, start + 3)))) return;
    if (source[this.#at] === "?") this.#fail("text with a ? needs quotes inside brackets");
    const text = source.slice(start, this.#at);
    // The library would take the last or the first characters for signs. Such text is a string with or without quotes,
    // unless it has a tag.
    if (isInBrackets && text !== "-" && !text.endsWith(":")) {
      if (this.#lineStart > start) this.#indent(start, text);
    } else if (hasProperty) throw oddity(source, start);
    else if (isInBrackets) this.#indent(start, inQuotes(text));
    else this.#replace(start, inQuotes(text));
  }

  /** Moves on to the next line that is not blank, and says whether unquoted text goes on there. */
  #continuesText(): boolean {
    const source = this.#source;
    do {
      this.#lineStart = ++this.#at;
      this.#skip(SPACES);
      if (source[this.#at] !== "\t") continue;
      if (this.#at - this.#lineStart <= this.#parent) this.#fail("a tab is used to indent");
      this.#skip(/[ \t]*/y);
    } while (source[this.#at] === "\n");
    const column = this.#at - this.#lineStart;
    const isIndented = this.#depth > 0 || column > this.#parent;
    if (isIndented && source[this.#at] !== "#" && (column > 0 || !this.#sees(DOCUMENT_MARKER))) return true;
    if (this.#depth === 0) {
      this.#keyStart = -1;
      this.#isIndenting = true;
    }
    return false;
  }

  #block(): void {
    const source = this.#source;
    const start = this.#at;
    this.#skip(BLOCK_HEADER);
    this.#skip(/[ \t]*/y);
    if (!this.#sees(/#|\n|$/y)) this.#fail("text follows the header of a block");
    if (start - this.#lineStart === this.#parent) throw oddity(source, start);
    const header = source.slice(start, this.#at);
    const stated = Number(/[1-9]/.exec(header)?.[0] ?? 0);
    // At the top level the library counts from one column further left.
    if (stated > 0 && this.#parent < 0) {
      if (stated === 9) throw oddity(source, start);
      this.#replace(start, header.replace(`${stated}`, `${stated + 1}`));
    }
    if (source[this.#at] === "#") this.#comment();
    this.#skip(REST_OF_LINE);

    let indentation = stated > 0 ? Math.max(this.#parent, 0) + stated : undefined;
    let widest = 0;
    while (this.#at < source.length) {
      this.#lineStart = ++this.#at;
      this.#skip(SPACES);
      const column = this.#at - this.#lineStart;
      widest = Math.max(widest, column);
      if (source[this.#at] === "\n" || this.#at === source.length) continue;
      indentation ??= this.#indentationOfBlock(column, Math.max(widest, 1));
      if (column < indentation) break;
      this.#skip(REST_OF_LINE);
    }
    this.#refuseUnicodeBreak(start);
    this.#keyStart = -1;
    this.#isIndenting = true;
  }

  /** At a block's first line that is not blank. Terraform ends the block if that is indented less than `least`. */
  #indentationOfBlock(column: number, least: number): number {
    if (this.#source[this.#at] === "\t") this.#fail("a tab is used to indent");
    if (column > this.#parent && column < least && !this.#sees(DOCUMENT_MARKER)) {
      if (this.#sees(/[#\u2028\u2029]/y)) throw oddity(this.#source, this.#at);
      this.#fail("a block's text is not indented enough");
    }
    return Math.max(least, this.#parent + 1);
  }

  /** Terraform lets the later lines of quoted text and of brackets start in any column. */
  #indent(start: number, text: string): void {
    if (this.#depth > 0 && this.#sees(DOCUMENT_MARKER)) this.#fail("a bracket is not closed");
    this.#replace(start, text.replace(BREAK_WITHIN_DOCUMENT, `\n${" ".repeat(this.#parent + 2)}`));
  }

  #refuseUnicodeBreak(start: number, end = this.#at): void {
    if (this.#hasUnicodeBreak && UNICODE_BREAK.test(this.#source.slice(start, end))) {
      throw oddity(this.#source, start);
    }
  }

  /** Puts `text` in the place of what has been passed since `start`. */
  #replace(start: number, text: string): void {
    this.#respelled += this.#source.slice(this.#copied, start) + text;
    this.#copied = this.#at;
  }

  #sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at;
    return pattern.test(this.#source);
  }

  #skip(pattern: RegExp): void {
    if (this.#sees(pattern)) this.#at = pattern.lastIndex;
  }

  #fail(reason: string): never {
    // With its other line breaks, Terraform may see no mistake.
    this.#refuseUnicodeBreak(this.#lineStart, this.#at + 1);
    throw mistake(this.#source, this.#at, reason);
  }
}

/** The YAML 1.2 that means what Terraform reads in `source`, which has lost its first byte order mark. */
export function respelled(source: string): string {
  if (source.startsWith("\ufeff")) throw oddity(source, 0);
  return new Respelling(source).finish();
}
