import type { Token } from "./matches.ts";

// The alphabets of RFC 1951, sections 3.2.5 to 3.2.7.

/** A symbol, and the plain bits that follow its code. */
export interface Coded {
  readonly alphabet: "literal" | "distance" | "length";
  readonly symbol: number;
  readonly extra: number;
  readonly extraCount: number;
}

const END_OF_BLOCK = 256;
const LONGEST_MATCH_SYMBOL = 285;

function plain(alphabet: Coded["alphabet"], symbol: number): Coded {
  return { alphabet, symbol, extra: 0, extraCount: 0 };
}

/** Each doubling of `n` is shared among `2 ** precision` symbols; the extra bits tell the rest. */
function ranged(alphabet: Coded["alphabet"], first: number, n: number, precision: number): Coded {
  const extraCount = Math.max(0, 31 - Math.clz32(n) - precision);
  const symbol = first + (extraCount << precision) + (n >> extraCount);
  return { alphabet, symbol, extra: n & ((1 << extraCount) - 1), extraCount };
}

export function symbolsOfTokens(tokens: readonly Token[]): Coded[] {
  const symbols: Coded[] = [];
  for (const token of tokens) {
    if (typeof token === "number") symbols.push(plain("literal", token));
    else symbols.push(ofLength(token.length), ranged("distance", 0, token.distance - 1, 1));
  }
  symbols.push(plain("literal", END_OF_BLOCK));
  return symbols;
}

function ofLength(length: number): Coded {
  return length === 258 ? plain("literal", LONGEST_MATCH_SYMBOL) : ranged("literal", 257, length - 3, 2);
}

const REPEAT_LAST = { symbol: 16, least: 3, most: 6, extraCount: 2 };
const FEW_ZEROS = { symbol: 17, least: 3, most: 10, extraCount: 3 };
const MANY_ZEROS = { symbol: 18, least: 11, most: 138, extraCount: 7 };

/** Code lengths as a block's header lists them, with runs shortened greedily. */
export function symbolsOfLengths(lengths: readonly number[]): Coded[] {
  const symbols: Coded[] = [];
  for (let at = 0; at < lengths.length; ) {
    const length = lengths[at] ?? 0;
    let run = 1;
    while (lengths[at + run] === length) run++;
    const choices = length === 0 ? [MANY_ZEROS, FEW_ZEROS] : lengths[at - 1] === length ? [REPEAT_LAST] : [];
    const repeat = choices.find(({ least }) => run >= least);
    const covered = Math.min(run, repeat?.most ?? 1);
    symbols.push(repeat ? { alphabet: "length", ...repeat, extra: covered - repeat.least } : plain("length", length));
    at += covered;
  }
  return symbols;
}
