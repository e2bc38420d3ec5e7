import type { BitWriter } from "./bit-writer.ts";
import { canonicalCodes, codeLengths } from "./huffman.ts";
import type { Block } from "./matches.ts";
import {
  extraCountOf,
  extraOf,
  FIRST_DISTANCE,
  SYMBOL_COUNT,
  symbolOf,
  symbolsOfLengths,
  symbolsOfTokens,
} from "./symbols.ts";

const LONGEST_STORED = 0xffff;
const HEADER_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** A way to code a block: the lengths of its two codes, and the header that announces them. */
interface Coding {
  readonly literal: readonly number[];
  readonly distance: readonly number[];
  readonly headerBits: number;
  writeHeader(out: BitWriter): void;
}

/** How often each symbol occurs, and how many plain bits follow them all. */
function tally(symbols: Int32Array): { counts: Int32Array; extraBits: number } {
  const tallied = { counts: new Int32Array(SYMBOL_COUNT), extraBits: 0 };
  const { counts } = tallied;
  for (let at = 0; at < symbols.length; at++) {
    const each = symbols[at] ?? 0;
    counts[symbolOf(each)] = (counts[symbolOf(each)] ?? 0) + 1;
    tallied.extraBits += extraCountOf(each);
  }
  return tallied;
}

function upToLastUsed(counts: Int32Array): number[] {
  return [...counts.subarray(0, counts.findLastIndex((count) => count > 0) + 1)];
}

function codeBits(counts: readonly number[], lengths: readonly number[]): number {
  return counts.reduce((bits, count, symbol) => bits + count * (lengths[symbol] ?? 0), 0);
}

function writeSymbols(out: BitWriter, symbols: Int32Array, codes: Int32Array, lengths: Int32Array): void {
  for (let at = 0; at < symbols.length; at++) {
    const each = symbols[at] ?? 0;
    out.write(codes[symbolOf(each)] ?? 0, lengths[symbolOf(each)] ?? 0);
    out.write(extraOf(each), extraCountOf(each));
  }
}

/** One table for the symbols of both alphabets. */
function joined(first: readonly number[], distance: readonly number[] = []): Int32Array {
  const table = new Int32Array(SYMBOL_COUNT);
  table.set(first);
  table.set(distance, FIRST_DISTANCE);
  return table;
}

function fixedCoding(): Coding {
  return {
    literal: Array.from({ length: 288 }, (_, symbol) => (symbol < 144 || symbol >= 280 ? 8 : symbol < 256 ? 9 : 7)),
    distance: new Array<number>(30).fill(5),
    headerBits: 3,
    writeHeader: (out) => out.write(0b010, 3),
  };
}

function fittedCoding(literalCounts: readonly number[], distanceCounts: readonly number[]): Coding {
  const literal = codeLengths(literalCounts, 15);
  const distance = codeLengths(distanceCounts, 15);
  const symbols = symbolsOfLengths([...literal, ...distance]);
  const tallied = tally(symbols);
  const counts = upToLastUsed(tallied.counts);
  const length = codeLengths(counts, 7);
  const ordered = HEADER_ORDER.map((symbol) => length[symbol] ?? 0);
  const listed = ordered.slice(0, Math.max(4, ordered.findLastIndex((bits) => bits > 0) + 1));
  return {
    literal,
    distance,
    headerBits: 17 + 3 * listed.length + codeBits(counts, length) + tallied.extraBits,
    writeHeader(out) {
      out.write(0b100, 3);
      out.write(literal.length - 257, 5);
      out.write(distance.length - 1, 5);
      out.write(listed.length - 4, 4);
      for (const bits of listed) out.write(bits, 3);
      writeSymbols(out, symbols, joined(canonicalCodes(length)), joined(length));
    },
  };
}

export function writeStored(out: BitWriter, bytes: Uint8Array, place: "more" | "last"): void {
  out.write(place === "last" ? 1 : 0, 3);
  out.writeBytes([bytes.length, bytes.length >> 8, ~bytes.length, ~bytes.length >> 8].map((byte) => byte & 0xff));
  out.writeBytes(bytes);
}

/** Writes the smallest of the three forms; a tie goes to the fixed code, and then to the fitted one. */
export function writeBlock(out: BitWriter, { tokens, raw }: Block): void {
  const symbols = symbolsOfTokens(tokens);
  const { counts, extraBits } = tally(symbols);
  const literalCounts = upToLastUsed(counts.subarray(0, FIRST_DISTANCE));
  const usedDistances = upToLastUsed(counts.subarray(FIRST_DISTANCE));
  // A header must list at least one distance, and Terraform counts that one as used.
  const distanceCounts = usedDistances.length > 0 ? usedDistances : [1];
  const sizeOf = ({ headerBits, literal, distance }: Coding) =>
    headerBits + codeBits(literalCounts, literal) + codeBits(distanceCounts, distance);

  const fixed = fixedCoding();
  const fitted = fittedCoding(literalCounts, distanceCounts);
  const coding = sizeOf(fitted) < sizeOf(fixed) ? fitted : fixed;
  if (raw && raw.length <= LONGEST_STORED && (raw.length + 5) * 8 < sizeOf(coding) + extraBits) {
    writeStored(out, raw, "more");
  } else {
    coding.writeHeader(out);
    const { literal, distance } = coding;
    writeSymbols(out, symbols, joined(canonicalCodes(literal), canonicalCodes(distance)), joined(literal, distance));
  }
}
