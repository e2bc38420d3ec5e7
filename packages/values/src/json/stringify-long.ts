import { isJsonArray, isJsonObject, type Json } from "./json.ts";
import { keysInOrder, type StringifyOptions, stringifyJson, stringifyWithEnd } from "./stringify.ts";

/** A text, or its UTF-8 bytes where it is longer than a string can be: about 512 MB in V8. */
export type LongText = string | Uint8Array;

/** Far enough below that limit for any escapes and indentation. */
const PIECE_LENGTH = 1 << 20;
const SHORT_VALUE_LENGTH = 8;

/** What `stringifyJson` gives and a line break, however long that is. */
export function stringifyLongJson(json: Json, options: StringifyOptions = {}): LongText {
  try {
    return stringifyWithEnd(json, options, "\n");
  } catch (thrown) {
    if (!(thrown instanceof RangeError)) throw thrown;
    return stringifyInPieces(json, options, PIECE_LENGTH);
  }
}

export function stringifyInPieces(json: Json, options: StringifyOptions, pieceLength: number): Uint8Array {
  const { indent = "" } = options;
  const step = typeof indent === "number" ? " ".repeat(indent) : indent;
  const encoder = new TextEncoder();
  const chunks: Uint8Array[] = [];
  let pending = "";

  function add(text: string): void {
    pending += text;
    if (pending.length < pieceLength) return;
    chunks.push(encoder.encode(pending));
    pending = "";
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
  return joined([...chunks, encoder.encode(`${pending}\n`)]);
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

function joined(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let end = 0;
  for (const chunk of chunks) {
    whole.set(chunk, end);
    end += chunk.length;
  }
  return whole;
}
