import type { StateStore } from "@planwalk/backends/internal";
import { messageOf } from "@planwalk/diagnostics/internal";
import type { Operation } from "../operation.ts";

export async function forceUnlock(op: Operation, store: StateStore, id: string): Promise<void> {
  const name = store.name ?? "the state";
  if (!store.forceUnlock) {
    const reason = store.tryLock
      ? "ends only with the process that holds it"
      : "does not exist: its backend takes none";
    op.fail("Cannot unlock the state", `The lock on ${name} ${reason}.`);
  }
  await store
    .forceUnlock(id)
    .catch((thrown: unknown) => op.fail("Cannot unlock the state", `Unlocking ${name} failed: ${messageOf(thrown)}`));
}
