import { messageOf, type StateStore } from "@planwalk/backends";
import type { Job } from "../job.ts";

export async function forceUnlock(job: Job, store: StateStore, id: string): Promise<void> {
  const name = store.name ?? "the state";
  if (!store.forceUnlock) {
    const reason = store.tryLock
      ? "ends only with the process that holds it"
      : "does not exist: its backend takes none";
    job.fail("Cannot unlock the state", `The lock on ${name} ${reason}.`);
  }
  await store
    .forceUnlock(id)
    .catch((thrown: unknown) => job.fail("Cannot unlock the state", `Unlocking ${name} failed: ${messageOf(thrown)}`));
}
