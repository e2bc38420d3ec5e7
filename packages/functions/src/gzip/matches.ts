/** A byte as it is, or a match: a repeat of earlier bytes, with its length in the upper half and its distance in the lower. */
export type Token = number;

export const lengthOf = (token: Token) => token >> 16;
export const distanceOf = (token: Token) => token & 0xffff;
/** Its length is 0. */
const NO_MATCH = 0;

export interface Block {
  readonly tokens: Int32Array;
  /** The bytes that the tokens stand for, if the block may be stored uncompressed. */
  readonly raw: Uint8Array | undefined;
}

const WINDOW = 32768;
const TOO_FAR = WINDOW + 1;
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

/** For each position, how far back the nearest one is whose next four bytes hash alike. More than a window means none. */
function linkRepeats(view: DataView): Uint16Array {
  const latest = new Int32Array(1 << HASH_BITS).fill(-TOO_FAR);
  const steps = new Uint16Array(view.byteLength + 1).fill(TOO_FAR);
  for (let at = 0, last = view.byteLength - SHORTEST_MATCH; at <= last; at++) {
    const hash = Math.imul(view.getInt32(at), 0x1e35a7bd) >>> (32 - HASH_BITS);
    steps[at] = Math.min(at - (latest[hash] ?? 0), TOO_FAR);
    latest[hash] = at;
  }
  return steps;
}

function bestMatch(view: DataView, steps: Uint16Array, at: number, held: number): Token {
  const limit = Math.min(LONGEST_MATCH, view.byteLength - at);
  const earliest = Math.max(held, at - WINDOW);
  let best = NO_MATCH;
  // A longer match has the same four bytes at the end of the best so far.
  let tail = 0;
  let from = at;
  for (let tried = 0; tried < CANDIDATES_TRIED; tried++) {
    from -= steps[from] ?? TOO_FAR;
    if (from < earliest) break;
    if (view.getInt32(from + tail, true) !== view.getInt32(at + tail, true)) continue;
    let length = 0;
    while (length < limit && view.getUint8(from + length) === view.getUint8(at + length)) length++;
    if (length < tail + SHORTEST_MATCH || (length === SHORTEST_MATCH && at - from > FARTHEST_SHORT_MATCH)) continue;
    best = (length << 16) | (at - from);
    if (length >= Math.min(LONG_ENOUGH, limit)) break;
    tail = length + 1 - SHORTEST_MATCH;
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
  const view = new DataView(input.buffer, input.byteOffset, input.length);
  const steps = linkRepeats(view);
  let at = 0;
  let held = 0;
  let match = NO_MATCH;

  function nextBlock(): Block {
    const start = at;
    const tokens = new Int32Array(Math.min(TOKENS_PER_BLOCK, input.length - at));
    let count = 0;
    let isHeld = true;
    while (count < tokens.length && at < input.length) {
      held = oldestHeld(held, at + 1, input.length);
      isHeld = start >= held;
      const next = lengthOf(match) < TAKEN_AT_ONCE ? bestMatch(view, steps, at + 1, held) : NO_MATCH;
      if (match !== NO_MATCH && lengthOf(match) >= lengthOf(next)) {
        tokens[count++] = match;
        at += lengthOf(match);
        held = oldestHeld(held, at, input.length);
        match = bestMatch(view, steps, at, held);
      } else {
        tokens[count++] = view.getUint8(at++);
        match = next;
      }
    }
    return { tokens: tokens.subarray(0, count), raw: isHeld ? input.subarray(start, at) : undefined };
  }

  while (at < input.length) yield nextBlock();
}
