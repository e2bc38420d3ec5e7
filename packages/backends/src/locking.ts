import { error, failed, messageOf, type Outcome, ok } from "@planwalk/diagnostics/internal";
import type { StateStore } from "./store.ts";

/** What a lock is taken for, and how long to wait for it. */
export interface LockRequest {
  /** What the lock is for, shown to whoever finds it taken. */
  readonly operation: string;
  /** How long to wait for another holder, in milliseconds. By default not at all. */
  readonly timeout?: number;
  readonly signal?: AbortSignal;
}

export type Release = () => Promise<void>;

const FIRST_PAUSE_MILLISECONDS = 100;
const LONGEST_PAUSE_MILLISECONDS = 2000;

export async function acquireLock(store: StateStore, request: LockRequest): Promise<Outcome<Release | undefined>> {
  if (!store.tryLock) return ok(undefined);
  const name = store.name ?? "the state";
  const deadline = Date.now() + (request.timeout ?? 0);
  try {
    for (let pause = FIRST_PAUSE_MILLISECONDS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MILLISECONDS)) {
      const attempt = await store.tryLock(request.operation);
      if (attempt.locked) return ok(() => attempt.release());
      if (Date.now() >= deadline || request.signal?.aborted) {
        const detail = `The lock on ${name} is held by ${attempt.holder ?? "another run"}. Try again when that has finished, or wait for it with -lock-timeout.`;
        const remedy = store.forceUnlock ? ' If that run is dead, give the ID to "force-unlock".' : "";
        return failed([error("The state is locked", detail + remedy)]);
      }
      await new Promise((resolve) => setTimeout(resolve, Math.min(pause, Math.max(0, deadline - Date.now()))));
    }
  } catch (thrown) {
    return failed([error("Cannot lock the state", `Locking ${name} failed: ${messageOf(thrown)}`)]);
  }
}
