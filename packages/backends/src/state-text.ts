import { constants } from "node:buffer";
import { decodeText } from "@planwalk/diagnostics/internal";
import type { LongText } from "@planwalk/values";
import type { StateStore } from "./store.ts";

const TOO_LONG = "the state is past 512 MB, and so too long for a string";
/** Node reads no longer file at once, and what could not be read back must not be stored. */
const LONGEST_STATE = 2 ** 31 - 1;

/** How `read`, which promises a string, hands over a state that no string can hold. */
class TooLong extends RangeError {
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    super(TOO_LONG);
    this.#bytes = bytes;
  }

  get bytes(): Uint8Array {
    return this.#bytes;
  }
}

/** A store whose `write` and `backUp` may be given bytes in place of a long text. */
export interface LongStore extends StateStore {
  readonly takesBytes: true;
  write(text: LongText): Promise<void>;
  backUp?(text: LongText): Promise<void>;
}

/** A stored state may have been through an editor or a shell. Throws rather than misread a byte. */
export function stateText(bytes: Uint8Array): string {
  if (bytes.length > constants.MAX_STRING_LENGTH) throw new TooLong(bytes);
  const text = decodeText(bytes);
  if (text === undefined) throw new Error("it is not UTF-8 text. Save it with that encoding.");
  return text.replace(/^\uFEFF/, "");
}

export function longText(reading: Promise<string | undefined>): Promise<LongText | undefined> {
  return reading.catch((thrown: unknown) => (thrown instanceof TooLong ? thrown.bytes : Promise.reject(thrown)));
}

/** Throws what `longText` takes the bytes from, if no string can hold the text. */
export function shortText(text: LongText): string;
export function shortText(text: LongText | undefined): string | undefined;
export function shortText(text: LongText | undefined): string | undefined {
  return typeof text === "object" ? stateText(text) : text;
}

export async function writeTo(store: StateStore, text: LongText): Promise<void> {
  if (typeof text === "string") return store.write(text);
  if (!takesBytes(store)) throw new Error(`${TOO_LONG}, which is all that this store takes`);
  if (text.length > LONGEST_STATE) throw new Error("the state is past 2 GB, and could not be read again");
  return store.write(text);
}

export async function backUpIn(store: StateStore, text: LongText): Promise<void> {
  if (typeof text === "string") await store.backUp?.(text);
  else if (takesBytes(store)) await store.backUp?.(text);
}

export function takesBytes(store: StateStore): store is LongStore {
  return "takesBytes" in store && store.takesBytes === true;
}
