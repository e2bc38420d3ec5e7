import type { LongText } from "@planwalk/values";
import { type LongStore, shortText } from "./state-text.ts";
import type { StateStore } from "./store.ts";

/** A state that lives as long as the returned object. It starts empty, or from the text of a state file. */
export function memoryState(initial?: string): StateStore {
  let text: LongText | undefined = initial;
  let holder: string | undefined;
  const store: LongStore = {
    takesBytes: true,
    name: "the state in memory",
    read: async () => shortText(text),
    async write(next) {
      text = next;
    },
    async tryLock(operation) {
      if (holder !== undefined) return { locked: false, holder };
      holder = `another ${operation} in this process`;
      return {
        locked: true,
        async release() {
          holder = undefined;
        },
      };
    },
  };
  return store;
}
