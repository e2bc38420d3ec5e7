import type { StateStore } from "./store.ts";

/** A state that lives as long as the returned object. It starts empty, or from the text of a state file. */
export function memoryState(initial?: string): StateStore {
  let text = initial;
  let holder: string | undefined;
  return {
    name: "the state in memory",
    read: async () => text,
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
}
