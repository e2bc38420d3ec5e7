import { DEEPEST_NESTING, isJsonArray, type Json, type JsonObject, jsonNumber, setMember } from "./json.ts";

export type JsonParse =
  | { readonly ok: true; readonly value: Json }
  | { readonly ok: false; readonly message: string; readonly offset: number };

/**
 * Finds every number that a double might change, and now and then harmless text inside a string. It looks back from a
 * digit, because digits are much rarer than the punctuation and the indentation before them.
 */
const RISKY_NUMBER = /\d(?<=(?:^|[:,[])\s*-?\d)(?:[\d.]{15}|[\d.]*[eE])/;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const SHORT_NUMBER = /^-?[\d.]{1,15}$/;
const SPACE = /[ \t\r\n]*/y;
const UNESCAPED = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const KEYWORDS = [true, false, null];

/** Keeps every number exact, and says where a mistake is without quoting the text, which may be secret. */
export function parseJson(text: string): JsonParse {
  const quick = RISKY_NUMBER.test(text) ? undefined : parseNatively(text);
  if (quick !== undefined && nestsWithin(quick, DEEPEST_NESTING)) return { ok: true, value: quick };
  const parser = new Parser(text);
  try {
    return { ok: true, value: parser.document() };
  } catch (thrown) {
    if (thrown instanceof SyntaxError) return { ok: false, message: thrown.message, offset: parser.offset };
    throw thrown;
  }
}

function parseNatively(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function nestsWithin(json: Json, levels: number): boolean {
  if (typeof json !== "object" || json === null) return true;
  if (levels === 0) return false;
  if (isJsonArray(json)) {
    for (let at = 0; at < json.length; at++) if (!nestsWithin(json[at] ?? null, levels - 1)) return false;
    return true;
  }
  for (const key in json) {
    const member = (json as JsonObject)[key];
    if (typeof member === "object" && !nestsWithin(member, levels - 1)) return false;
  }
  return true;
}

class Parser {
  offset = 0;

  constructor(private readonly text: string) {}

  document(): Json {
    const json = this.value(0);
    this.skip(SPACE);
    return this.offset === this.text.length ? json : this.expected("nothing more after the value");
  }

  private expected(what: string): never {
    throw new SyntaxError(
      this.offset < this.text.length ? `expected ${what}` : `the text ends where ${what} should be`,
    );
  }

  private skip(pattern: RegExp): boolean {
    pattern.lastIndex = this.offset;
    if (!pattern.test(this.text)) return false;
    this.offset = pattern.lastIndex;
    return true;
  }

  private take(token: string): boolean {
    this.skip(SPACE);
    if (!this.text.startsWith(token, this.offset)) return false;
    this.offset += token.length;
    return true;
  }

  private value(depth: number): Json {
    if (this.take('"')) return this.restOfString();
    const start = this.offset;
    if (this.skip(NUMBER)) {
      const digits = this.text.slice(start, this.offset);
      return SHORT_NUMBER.test(digits) ? Number(digits) : jsonNumber(digits);
    }
    const opener = this.text[start];
    if (opener === "{" || opener === "[") {
      if (depth >= DEEPEST_NESTING) this.expected(`at most ${DEEPEST_NESTING} levels of nesting`);
      this.offset++;
      return opener === "{" ? this.restOfObject(depth + 1) : this.restOfArray(depth + 1);
    }
    for (const keyword of KEYWORDS) if (this.take(String(keyword))) return keyword;
    return this.expected("a value");
  }

  private restOfString(): string {
    const start = this.offset;
    let hasEscapes = false;
    while (this.skip(UNESCAPED) && this.skip(ESCAPE)) hasEscapes = true;
    if (this.text[this.offset] !== '"')
      this.expected(this.text[this.offset] === "\\" ? "a valid escape" : "a closing quote");
    this.offset++;
    return hasEscapes ? JSON.parse(this.text.slice(start - 1, this.offset)) : this.text.slice(start, this.offset - 1);
  }

  private restOfArray(depth: number): Json {
    const items: Json[] = [];
    if (this.take("]")) return items;
    do items.push(this.value(depth));
    while (this.take(","));
    return this.take("]") ? items : this.expected("a comma or a closing bracket");
  }

  private restOfObject(depth: number): Json {
    const members: Record<string, Json> = {};
    if (this.take("}")) return members;
    do {
      const key = this.take('"') ? this.restOfString() : this.expected("a quoted key");
      if (!this.take(":")) this.expected("a colon");
      setMember(members, key, this.value(depth));
    } while (this.take(","));
    return this.take("}") ? members : this.expected("a comma or a closing brace");
  }
}
