import { DEEPEST_NESTING, type Json, setMember } from "./json.ts";
import { type JsonParse, parseJson } from "./parse.ts";
import type { LongText } from "./stringify-long.ts";

const PIECE_LENGTH = 1 << 22;
const BYTE_ORDER_MARK = [0xef, 0xbb, 0xbf];
const [QUOTE, BACKSLASH, COMMA, COLON] = [0x22, 0x5c, 0x2c, 0x3a];
const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];
const SPACES = new Set<number | undefined>([0x20, 0x09, 0x0a, 0x0d]);

/** As `parseJson`, after a byte order mark if there is one. For bytes, the offset of a mistake is at or before it. */
export function parseLongJson(text: LongText): JsonParse {
  return typeof text === "string" ? parseJson(text.replace(/^\uFEFF/, " ")) : parseInPieces(text, PIECE_LENGTH);
}

export function parseInPieces(bytes: Uint8Array, pieceLength: number): JsonParse {
  const parser = new PieceParser(bytes, pieceLength);
  try {
    return { ok: true, value: parser.document() };
  } catch (thrown) {
    if (thrown instanceof SyntaxError) return { ok: false, message: thrown.message, offset: parser.offset };
    throw thrown;
  }
}

/** Takes long lists and objects apart, and leaves each short value to `parseJson`. */
class PieceParser {
  offset: number;
  readonly #bytes: Uint8Array;
  readonly #pieceLength: number;
  readonly #decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

  constructor(bytes: Uint8Array, pieceLength: number) {
    this.#bytes = bytes;
    this.#pieceLength = pieceLength;
    this.offset = BYTE_ORDER_MARK.every((byte, at) => bytes[at] === byte) ? BYTE_ORDER_MARK.length : 0;
  }

  document(): Json {
    const json = this.#value(0);
    return this.#next() === undefined ? json : expected("nothing more after the value");
  }

  #next(): number | undefined {
    while (SPACES.has(this.#bytes[this.offset])) this.offset++;
    return this.#bytes[this.offset];
  }

  #take(byte: number): boolean {
    if (this.#next() !== byte) return false;
    this.offset++;
    return true;
  }

  #value(depth: number): Json {
    const first = this.#next();
    const isContainer = first === OPEN_LIST || first === OPEN_OBJECT;
    const end = this.#endOfValue(isContainer ? this.offset + this.#pieceLength : Infinity);
    if (end !== undefined) return this.#piece(end);
    if (depth >= DEEPEST_NESTING) expected(`at most ${DEEPEST_NESTING} levels of nesting`);
    this.offset++;
    return first === OPEN_LIST ? this.#restOfList(depth + 1) : this.#restOfObject(depth + 1);
  }

  /** Nothing if the value goes on past the limit. */
  #endOfValue(limit: number): number | undefined {
    const bytes = this.#bytes;
    let open = 0;
    for (let at = this.offset; at < bytes.length; at++) {
      if (at > limit) return undefined;
      const byte = bytes[at];
      if (byte === QUOTE) for (at++; at < bytes.length && bytes[at] !== QUOTE; ) at += bytes[at] === BACKSLASH ? 2 : 1;
      else if (byte === OPEN_LIST || byte === OPEN_OBJECT) open++;
      else if (
        byte === CLOSE_LIST || byte === CLOSE_OBJECT ? --open < 0 : open === 0 && (byte === COMMA || byte === COLON)
      )
        return at;
    }
    return bytes.length > limit ? undefined : bytes.length;
  }

  #piece(end: number): Json {
    let text: string;
    try {
      text = this.#decoder.decode(this.#bytes.subarray(this.offset, end));
    } catch {
      return expected("UTF-8 text that a string can hold");
    }
    const parsed = parseJson(text);
    if (!parsed.ok) throw new SyntaxError(parsed.message);
    this.offset = end;
    return parsed.value;
  }

  #restOfList(depth: number): Json {
    const items: Json[] = [];
    if (this.#take(CLOSE_LIST)) return items;
    do items.push(this.#value(depth));
    while (this.#take(COMMA));
    return this.#take(CLOSE_LIST) ? items : expected("a comma or a closing bracket");
  }

  #restOfObject(depth: number): Json {
    const members: Record<string, Json> = {};
    if (this.#take(CLOSE_OBJECT)) return members;
    do {
      const key = this.#value(depth);
      if (typeof key !== "string" || !this.#take(COLON)) return expected("a quoted key and a colon");
      setMember(members, key, this.#value(depth));
    } while (this.#take(COMMA));
    return this.#take(CLOSE_OBJECT) ? members : expected("a comma or a closing brace");
  }
}

function expected(what: string): never {
  throw new SyntaxError(`expected ${what}`);
}
