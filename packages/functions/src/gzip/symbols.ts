import { distanceOf, lengthOf } from "./matches.ts";

// The alphabets of RFC 1951, sections 3.2.5 to 3.2.7.

/** A symbol, and the plain bits that follow its code. They share one number, since a block has thousands. */
type Coded = number;

const coded = (symbol: number, extra: number, extraCount: number): Coded => symbol | (extraCount << 9) | (extra << 13);
export const symbolOf = (each: Coded) => each & 0x1ff;
export const extraCountOf = (each: Coded) => (each >> 9) & 0xf;
export const extraOf = (each: Coded) => each >> 13;

const END_OF_BLOCK = 256;
const LONGEST_MATCH_SYMBOL = 285;
/** Distances have an alphabet of their own, which is numbered here after that of literals and lengths. */
export const FIRST_DISTANCE = 288;
export const SYMBOL_COUNT = FIRST_DISTANCE + 30;

/** Each doubling of `n` is shared among `2 ** precision` symbols; the extra bits tell the rest. */
function ranged(first: number, n: number, precision: number): Coded {
  const extraCount = Math.max(0, 31 - Math.clz32(n) - precision);
  return coded(first + (extraCount << precision) + (n >> extraCount), n & ((1 << extraCount) - 1), extraCount);
}

export function symbolsOfTokens(tokens: Int32Array): Int32Array {
  const symbols = new Int32Array(2 * tokens.length + 1).fill(END_OF_BLOCK);
  let count = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] ?? 0;
    const length = lengthOf(token);
    if (length === 0) symbols[count++] = token;
    else {
      symbols[count++] = length === 258 ? LONGEST_MATCH_SYMBOL : ranged(257, length - 3, 2);
      symbols[count++] = ranged(FIRST_DISTANCE, distanceOf(token) - 1, 1);
    }
  }
  return symbols.subarray(0, count + 1);
}

const REPEAT_LAST = { symbol: 16, least: 3, most: 6, extraCount: 2 };
const FEW_ZEROS = { symbol: 17, least: 3, most: 10, extraCount: 3 };
const MANY_ZEROS = { symbol: 18, least: 11, most: 138, extraCount: 7 };

/** Code lengths as a block's header lists them, with runs shortened greedily. */
export function symbolsOfLengths(lengths: readonly number[]): Int32Array {
  const symbols: Coded[] = [];
  for (let at = 0; at < lengths.length; ) {
    const length = lengths[at] ?? 0;
    let run = 1;
    while (lengths[at + run] === length) run++;
    const choices = length === 0 ? [MANY_ZEROS, FEW_ZEROS] : lengths[at - 1] === length ? [REPEAT_LAST] : [];
    const repeat = choices.find(({ least }) => run >= least);
    const covered = Math.min(run, repeat?.most ?? 1);
    symbols.push(repeat ? coded(repeat.symbol, covered - repeat.least, repeat.extraCount) : length);
    at += covered;
  }
  return Int32Array.from(symbols);
}
