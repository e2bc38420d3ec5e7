export interface Match {
  readonly length: number;
  readonly distance: number;
}

/** A byte as it is, or a repeat of earlier ones. */
export type Token = number | Match;

export interface Block {
  readonly tokens: readonly Token[];
  /** The bytes that the tokens stand for, if the block may be stored uncompressed. */
  readonly raw: Uint8Array | undefined;
}

const WINDOW = 32768;
const SHORTEST_MATCH = 4;
const LONGEST_MATCH = 258;
/** A match of the shortest length does not pay from further away. */
const FARTHEST_SHORT_MATCH = 4096;
const CANDIDATES_TRIED = 128;
/** A match this long ends the search. */
const LONG_ENOUGH = 128;
/** A match this long is taken without trying for a longer one at the next byte. */
const TAKEN_AT_ONCE = 16;
const TOKENS_PER_BLOCK = 16384;
const HASH_BITS = 17;

/** For each position, the nearest earlier one whose next four bytes hash alike, or -1. */
function linkRepeats(input: Uint8Array): Int32Array {
  const view = new DataView(input.buffer, input.byteOffset, input.length);
  const latest = new Int32Array(1 << HASH_BITS).fill(-1);
  const previous = new Int32Array(input.length).fill(-1);
  for (let at = 0; at + SHORTEST_MATCH <= input.length; at++) {
    const hash = Math.imul(view.getUint32(at), 0x1e35a7bd) >>> (32 - HASH_BITS);
    previous[at] = latest[hash] ?? -1;
    latest[hash] = at;
  }
  return previous;
}

function bestMatch(input: Uint8Array, previous: Int32Array, at: number, earliest: number): Match | undefined {
  const limit = Math.min(LONGEST_MATCH, input.length - at);
  let best: Match | undefined;
  let from = previous[at] ?? -1;
  for (let tried = 0; from >= earliest && tried < CANDIDATES_TRIED; tried++, from = previous[from] ?? -1) {
    const toBeat = best?.length ?? SHORTEST_MATCH - 1;
    if (input[from + toBeat] !== input[at + toBeat]) continue;
    let length = 0;
    while (length < limit && input[from + length] === input[at + length]) length++;
    if (length <= toBeat || (length === SHORTEST_MATCH && at - from > FARTHEST_SHORT_MATCH)) continue;
    best = { length, distance: at - from };
    if (length >= Math.min(LONG_ENOUGH, limit)) break;
  }
  return best;
}

/**
 * Terraform's compressor holds two windows of input, and drops the older one when it nears their end with more to
 * come. What it has dropped can be neither matched nor stored.
 */
function oldestHeld(held: number, at: number, inputLength: number): number {
  const end = held + 2 * WINDOW;
  return end < inputLength && end - at < SHORTEST_MATCH + LONGEST_MATCH ? held + WINDOW : held;
}

/** Lazy matching: a match is put off by one byte whenever a longer one starts there. */
export function* findBlocks(input: Uint8Array): Generator<Block> {
  const previous = linkRepeats(input);
  let held = 0;
  const matchAt = (at: number) => bestMatch(input, previous, at, Math.max(held, at - WINDOW));

  let tokens: Token[] = [];
  let blockStart = 0;
  let match: Match | undefined;
  for (let at = 0; at < input.length; ) {
    held = oldestHeld(held, at + 1, input.length);
    const next = (match?.length ?? 0) < TAKEN_AT_ONCE ? matchAt(at + 1) : undefined;
    const taken = match && match.length >= (next?.length ?? 0) ? match : undefined;
    tokens.push(taken ?? input[at] ?? 0);
    at += taken?.length ?? 1;

    if (tokens.length === TOKENS_PER_BLOCK || at === input.length) {
      yield { tokens, raw: blockStart >= held ? input.subarray(blockStart, at) : undefined };
      tokens = [];
      blockStart = at;
    }
    if (taken) held = oldestHeld(held, at, input.length);
    match = taken ? matchAt(at) : next;
  }
}
