import { holderIn, lockRecord } from "../lock-record.ts";
import type { StateStore } from "../store.ts";

/** A place that at most one lock record can occupy: a lock file, or an item in DynamoDB. */
export interface Latch {
  /** False if it is occupied. */
  claim(record: string): Promise<boolean>;
  read(): Promise<string | undefined>;
  clear(): Promise<void>;
}

/** A lock that is held once all of its latches are. */
export function lockOf(latches: readonly Latch[], path: string): Pick<StateStore, "tryLock" | "forceUnlock"> {
  if (latches.length === 0) return {};
  return {
    async tryLock(operation) {
      const id = globalThis.crypto.randomUUID();
      const record = lockRecord(id, operation, path);
      const claimed: Latch[] = [];
      try {
        for (const latch of latches) {
          if (!(await latch.claim(record))) {
            // The holder is this run if the answer to a first attempt was lost.
            const holder = holderIn((await latch.read()) ?? "");
            if (holder?.id !== id) return { locked: false, holder: holder?.description };
          }
          claimed.push(latch);
        }
        return { locked: true, release: () => free(latches, id) };
      } finally {
        if (claimed.length < latches.length) for (const latch of claimed) await latch.clear();
      }
    },
    forceUnlock: (id) => free(latches, id),
  };
}

/** Clears the latches that this lock holds, which after a crash may be only some, and never another's. */
async function free(latches: readonly Latch[], id: string): Promise<void> {
  let problem: string | undefined = "it is not locked";
  for (const latch of latches) {
    const record = await latch.read();
    if (record === undefined) continue;
    const holder = holderIn(record);
    if (holder?.id === id) {
      await latch.clear();
      problem = undefined;
    } else if (problem) {
      problem = holder ? `the lock has another ID; ${holder.description} holds it` : "the lock's record is unreadable";
    }
  }
  if (problem) throw new Error(problem);
}
