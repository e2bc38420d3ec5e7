import { isJsonArray, isJsonObject, type Json } from "./json.ts";
import { keysInOrder, type StringifyOptions, stringifyJson, stringifyWithEnd } from "./stringify.ts";

/** A text, or its UTF-8 bytes. It must be those where it is longer than a string can be: about 512 MB in V8. */
export type LongText = string | Uint8Array;

/** Far enough below that limit for any escapes and indentation. */
const PIECE_LENGTH = 1 << 20;
const SHORT_VALUE_LENGTH = 8;
const GROWTH = 1.5;

/** From here on, making a string costs much memory: it is held twice while it is being made. */
const LARGE = 1 << 24;

interface LongOptions extends StringifyOptions {
  /** From a caller that takes bytes as gladly as a string. */
  readonly expectedLength?: number | undefined;
}

/** What `stringifyJson` gives and a line break, however long that is. */
export function stringifyLongJson(json: Json, options: LongOptions = {}): LongText {
  if ((options.expectedLength ?? 0) > LARGE) return stringifyInPieces(json, options, PIECE_LENGTH);
  try {
    return stringifyWithEnd(json, options, "\n");
  } catch (thrown) {
    if (!(thrown instanceof RangeError)) throw thrown;
    return stringifyInPieces(json, options, PIECE_LENGTH);
  }
}

export function stringifyInPieces(json: Json, options: LongOptions, pieceLength: number): Uint8Array {
  const { indent = "", expectedLength = 0 } = options;
  const step = typeof indent === "number" ? " ".repeat(indent) : indent;
  const encoder = new TextEncoder();
  let bytes = new Uint8Array(Math.ceil(expectedLength * GROWTH));
  let length = 0;
  let pending = "";

  function flush(): void {
    const piece = encoder.encode(pending);
    if (length + piece.length > bytes.length) {
      const filled = bytes.subarray(0, length);
      bytes = new Uint8Array(Math.ceil((length + piece.length) * GROWTH));
      bytes.set(filled);
    }
    bytes.set(piece, length);
    length += piece.length;
    pending = "";
  }

  function add(text: string): void {
    pending += text;
    if (pending.length >= pieceLength) flush();
  }

  function write(part: Json, lineStart: string): void {
    const members = roomLeft(part, pieceLength) < 0 ? membersOf(part) : [];
    if (members.length === 0) {
      add(stringifyJson(part, options).replaceAll("\n", lineStart));
      return;
    }
    const [opener, closer] = isJsonArray(part) ? "[]" : "{}";
    for (const [index, [key, member]] of members.entries()) {
      add(`${index === 0 ? opener : ","}${lineStart}${step}`);
      if (key !== undefined) add(`${stringifyJson(key, options)}:${step && " "}`);
      write(member, lineStart + step);
    }
    add(lineStart + closer);
  }

  write(json, step && "\n");
  pending += "\n";
  flush();
  return bytes.subarray(0, length);
}

function membersOf(json: Json): (readonly [key: string | undefined, member: Json])[] {
  if (isJsonArray(json)) return json.map((item) => [undefined, item]);
  if (!isJsonObject(json)) return [];
  return keysInOrder(json).flatMap((key) => (json[key] === undefined ? [] : [[key, json[key]] as const]));
}

/** Roughly, and it stops counting once there is none. */
function roomLeft(json: Json | undefined, room: number): number {
  let left = room - SHORT_VALUE_LENGTH - (typeof json === "string" ? json.length : 0);
  if (isJsonArray(json)) for (let at = 0; at < json.length && left >= 0; at++) left = roomLeft(json[at], left);
  else if (isJsonObject(json)) for (const key in json) if (left >= 0) left = roomLeft(json[key], left - key.length);
  return left;
}
