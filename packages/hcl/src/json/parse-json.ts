import { error, type Range, type SourceFile } from "@planwalk/diagnostics";
import { Numbers, numberValue, withoutStrayBytes } from "@planwalk/values/internal";
import type { ParsedBody } from "../body/body.ts";
import { emptyBody } from "../body/native-body.ts";
import { Abandoned, DEFAULT_MAX_NESTING, type ParseOptions, tooDeep } from "../limits.ts";
import { keywordValue } from "../parse/literals.ts";
import { encodingError, UNDECODED } from "../scan/stray-characters.ts";
import type { Expression, JsonObject, JsonString } from "../tree.ts";
import { JsonBody } from "./json-body.ts";

const SPACE = /[ \t\r\n]*/y;
const WORD = /[\w+.-]*/y;
const STRING_STOP = /["\\\n]/g;
const NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$/;

/** Keeps what `JSON.parse` loses: places, repeated keys and exact numbers. It stops at the first error. */
class JsonParser {
  private readonly file: SourceFile;
  private at: number;

  constructor(file: SourceFile) {
    this.file = file;
    this.at = file.text.startsWith("\ufeff") ? 1 : 0;
  }

  document(nestingLeft: number): Expression {
    const root = this.value(nestingLeft);
    if (this.next() !== "") this.reject("The JSON value is complete before this point.");
    return root;
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.file.text)?.[0] ?? "";
    this.at += found.length;
    return found;
  }

  private next(): string {
    this.match(SPACE);
    return this.file.text.charAt(this.at);
  }

  private takeIf(character: string): boolean {
    if (this.next() !== character) return false;
    this.at++;
    return true;
  }

  private rangeFrom(start: number): Range {
    return { file: this.file, start, end: Math.min(Math.max(this.at, start + 1), this.file.text.length) };
  }

  private reject(detail: string, start = this.at): never {
    const found = this.file.text.charAt(start);
    if (UNDECODED.test(String.fromCodePoint(this.file.text.codePointAt(start) ?? 0)))
      throw new Abandoned(encodingError(this.rangeFrom(start)));
    const cause = /[“”]/.test(found)
      ? " This is a curly quote."
      : found === "\u00a0"
        ? " This is a no-break space."
        : "";
    throw new Abandoned(error("Malformed JSON", detail + cause, this.rangeFrom(start)));
  }

  private value(nestingLeft: number): Expression {
    const first = this.next();
    const start = this.at;
    if (nestingLeft === 0) throw new Abandoned(tooDeep(this.rangeFrom(start)));
    if (first === '"') return this.string(nestingLeft);
    if (first === "[") {
      const items = this.listUntil("]", () => this.value(nestingLeft - 1));
      return { kind: "tuple", items, range: this.rangeFrom(start) };
    }
    if (first === "{") {
      const pairs = this.listUntil("}", () => this.pair(nestingLeft - 1));
      return { kind: "json-object", pairs, range: this.rangeFrom(start) };
    }
    const word = this.match(WORD);
    const value = NUMBER.test(word)
      ? numberValue(Numbers.parse(word) ?? this.reject("This number is beyond the limit of size.", start))
      : keywordValue(word);
    if (!value) this.reject("A string, number, object, array, true, false or null should come here.", start);
    return { kind: "literal", value, range: this.rangeFrom(start) };
  }

  private listUntil<T>(closer: string, member: () => T): T[] {
    const open = this.at++;
    const members: T[] = [];
    if (this.takeIf(closer)) return members;
    for (;;) {
      members.push(member());
      if (this.takeIf(closer)) return members;
      if (this.next() === "") this.reject(`This bracket never gets its "${closer}".`, open);
      const comma = this.at;
      if (!this.takeIf(",")) this.reject(`A comma or "${closer}" should come here.`);
      if (this.next() === closer) this.reject("JSON allows no comma after the last item.", comma);
    }
  }

  private pair(nestingLeft: number): JsonObject["pairs"][number] {
    if (this.next() !== '"') this.reject("A property's name, in double quotes, should come here.");
    const key = this.string(nestingLeft);
    if (!this.takeIf(":")) this.reject("A colon should follow the property's name.");
    return { key, value: this.value(nestingLeft) };
  }

  private string(nestingLeft: number): JsonString {
    const source = this.file.text;
    const start = this.at;
    STRING_STOP.lastIndex = start + 1;
    while (STRING_STOP.exec(source)?.[0] === "\\") STRING_STOP.lastIndex++;
    this.at = STRING_STOP.lastIndex || source.length;
    const range = this.rangeFrom(start);
    const written = source.slice(start, this.at);
    if (UNDECODED.test(written)) throw new Abandoned(encodingError(range));
    try {
      const text = withoutStrayBytes(JSON.parse(written));
      return { kind: "json-string", text, nestingLeft, range };
    } catch {
      this.reject("This string is not closed on its line, or holds a control character or a bad escape.", start);
    }
  }
}

/** A file of arguments and blocks in the JSON syntax. */
export function parseJsonBody(file: SourceFile, options?: ParseOptions): ParsedBody {
  try {
    const root = new JsonParser(file).document(options?.maxNesting ?? DEFAULT_MAX_NESTING);
    if (root.kind === "json-object" || root.kind === "tuple") return { body: new JsonBody(root), diagnostics: [] };
    const detail = "The file must hold a JSON object, or an array of objects.";
    return { body: emptyBody(root.range), diagnostics: [error("Malformed JSON", detail, root.range)] };
  } catch (thrown) {
    if (!(thrown instanceof Abandoned)) throw thrown;
    return { body: emptyBody({ file, start: 0, end: file.text.length }), diagnostics: [thrown.diagnostic] };
  }
}
