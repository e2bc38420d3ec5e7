// Blocks of headers (RFC 7541) without the dynamic table, in either direction. A block then means the same wherever
// it stands, so a request's is encoded once, and the few that a server keeps sending are decoded once.
import { ProtocolError } from "./frames.ts";
import { decodeHuffman } from "./huffman.ts";

/** Only the fields whose names are spelled out. The static table names none that gRPC's replies depend on. */
export type Headers = ReadonlyMap<string, string>;

const INDEXED = 0x80;
const LITERAL_TO_INDEX = 0x40;
const TABLE_SIZE = 0x20;
const LITERAL = 0x00;
const HUFFMAN = 0x80;
const STATIC_ENTRIES = 61;
const MOST_REMEMBERED = 32;

function encodeString(text: string): Buffer {
  const bytes = Buffer.from(text);
  const length = [Math.min(bytes.length, 0x7f)];
  for (let rest = bytes.length - 0x7f; rest >= 0; rest = rest < 0x80 ? -1 : rest >> 7) {
    length.push(rest < 0x80 ? rest : 0x80 | (rest & 0x7f));
  }
  return Buffer.concat([Buffer.from(length), bytes]);
}

export function encodeHeaders(headers: Readonly<Record<string, string>>): Buffer {
  const fields = Object.entries(headers).flatMap((field) => [Buffer.of(LITERAL), ...field.map(encodeString)]);
  // A server that shrinks its table waits to be told that ours fits, and a size of 0 always does.
  return Buffer.concat([Buffer.of(TABLE_SIZE), ...fields]);
}

const remembered = new Map<string, Headers>();

export function decodeHeaders(block: Buffer): Headers {
  const key = block.toString("latin1");
  const known = remembered.get(key);
  if (known) return known;
  const headers = readFields(block);
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(key, headers);
  return headers;
}

function readFields(block: Buffer): Headers {
  let at = 0;

  function peek(): number {
    const byte = block[at];
    if (byte === undefined) throw new ProtocolError("A header is cut short.");
    return byte;
  }

  function next(): number {
    const byte = peek();
    at++;
    return byte;
  }

  /** It starts in the bits of `mask`, and goes on in further bytes if it fills them. */
  function integer(mask: number): number {
    let value = next() & mask;
    for (let weight = 1, hasMore = value === mask; hasMore; weight *= 0x80) {
      if (weight > 2 ** 32) throw new ProtocolError("A number in a header is too long.");
      hasMore = peek() >= 0x80;
      value += (next() & 0x7f) * weight;
    }
    return value;
  }

  function index(mask: number): number {
    const value = integer(mask);
    if (value > STATIC_ENTRIES) throw new ProtocolError("A header refers to the dynamic table.");
    return value;
  }

  function string(): string {
    const isEncoded = (peek() & HUFFMAN) !== 0;
    const length = integer(0x7f);
    if (at + length > block.length) throw new ProtocolError("A header is cut short.");
    const bytes = block.subarray(at, at + length);
    at += length;
    return (isEncoded ? decodeHuffman(bytes) : bytes).toString();
  }

  const headers = new Map<string, string>();
  function literal(mask: number): void {
    if (index(mask) === 0) headers.set(string(), string());
    else string();
  }

  while (at < block.length) {
    const kind = peek();
    if (kind & INDEXED) index(0x7f);
    else if (kind & LITERAL_TO_INDEX) literal(0x3f);
    else if (kind & TABLE_SIZE) integer(0x1f);
    else literal(0x0f);
  }
  return headers;
}
