import type { Outcome } from "@planwalk/diagnostics";
import { refreshObject, type Subject } from "@planwalk/lifecycle/internal";
import type { LiveObject } from "@planwalk/states";
import { objectKey } from "../basics/stored-object.ts";

/** How far a plan is with reading the real objects. */
export interface RefreshProgress {
  readonly read: number;
  /** At most. What turns out to be deferred is not read. */
  readonly remaining: number;
}

/** Each stored object is refreshed once, whoever asks first, and even if the round has to be planned twice. */
export class Refreshes {
  readonly #reads = new Map<string, ReturnType<typeof refreshObject>>();
  readonly #onProgress: ((progress: RefreshProgress) => void) | undefined;
  #read = 0;
  /** How many objects the plan may read. */
  expected = 0;
  /** The upgrades that were asked for ahead of evaluation. */
  readonly upgrades = new Map<string, Promise<Outcome<LiveObject>>>();

  constructor(onProgress?: (progress: RefreshProgress) => void) {
    this.#onProgress = onProgress;
  }

  read(subject: Subject, previous: LiveObject): ReturnType<typeof refreshObject> {
    const asked = this.#reads.get(objectKey(subject)) ?? this.#ask(subject, previous);
    this.#reads.set(objectKey(subject), asked);
    return asked;
  }

  async #ask(subject: Subject, previous: LiveObject): ReturnType<typeof refreshObject> {
    const answer = await refreshObject(subject, previous);
    const read = ++this.#read;
    this.#onProgress?.({ read, remaining: Math.max(0, this.expected - read) });
    return answer;
  }
}
