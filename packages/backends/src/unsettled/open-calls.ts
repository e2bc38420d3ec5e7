import type { JournalEntry, JournalStart } from "@planwalk/states/internal";
import { inFlight, type Unsettled } from "./unsettled.ts";

/** The calls of an apply that have no result. At its end, those are the ones that a provider never answered. */
export class OpenCalls {
  readonly #calls = new Map<string, JournalStart>();

  follow(entry: JournalEntry): void {
    const key = `${entry.component} ${entry.address.text} ${entry.deposedKey}`;
    if (entry.kind === "start") this.#calls.set(key, entry);
    else this.#calls.delete(key);
  }

  take(): Unsettled[] {
    const calls = [...this.#calls.values()];
    this.#calls.clear();
    return calls.map(inFlight);
  }
}
