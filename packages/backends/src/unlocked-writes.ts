import type { LongText } from "@planwalk/values";
import { type Codec, decodeText } from "./codec.ts";
import { digestOf } from "./digest.ts";
import type { StateFormat } from "./format.ts";
import { longText } from "./state-text.ts";
import type { StateStore } from "./store.ts";

/** Within one program, no write comes between another's check and its write. */
const TURNS = new WeakMap<StateStore, Promise<unknown>>();

export class ChangedMeanwhile extends Error {
  constructor() {
    super("something else has changed it since it was read, and no lock keeps two runs apart");
  }
}

/** Without a lock, the store is read again before each write, so that another run's work is not overwritten. */
export class UnlockedWrites<S> {
  readonly #store: StateStore;
  readonly #format: StateFormat<S>;
  readonly #codec: Codec;
  readonly #first: LongText | undefined;
  /** Of all that was sent: a write that failed may have arrived, and a read may lag behind one that did. */
  readonly #sent = new Set<string>();

  constructor(store: StateStore, format: StateFormat<S>, codec: Codec, first: LongText | undefined) {
    this.#codec = codec;
    this.#store = store;
    this.#format = format;
    this.#first = first;
  }

  /** Throws if the store holds what this run has neither read nor written. */
  async check(): Promise<void> {
    const stored = await longText(this.#store.read());
    const text = stored && (await decodeText(this.#codec, stored)).plain;
    if (!text || text === this.#first) return;
    const digest = digestOf(text);
    if (this.#sent.has(digest) || (this.#first && digestOf(this.#first) === digest)) return;
    // A server may give back what it was sent in another layout.
    const parsed = this.#format.parse({ name: "", text });
    if (!parsed.ok || !this.#sent.has(digestOf(this.#format.format(parsed.value)))) throw new ChangedMeanwhile();
  }

  guard(text: LongText, write: () => Promise<void>): Promise<void> {
    const written = Promise.allSettled([TURNS.get(this.#store)]).then(async () => {
      await this.check();
      this.#sent.add(digestOf(text));
      await write();
    });
    TURNS.set(this.#store, written);
    return written;
  }
}
