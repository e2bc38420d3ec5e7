import { lockRecord } from "../lock-record.ts";
import { type LongStore, stateText } from "../state-text.ts";
import type { StateBlob } from "./blob.ts";

export interface BlobPlace {
  /** `ACCOUNT/CONTAINER/KEY`. */
  readonly path: string;
  readonly cloud: string;
  readonly keepsSnapshots: boolean;
  /** The leases that the backend's stores hold, by path. Deleting a blob takes its lease, and ends it. */
  readonly leases: Map<string, string>;
  blob(): Promise<StateBlob>;
}

const NO_RECORD = "a lease with no record, which can be broken in Azure";

export function azureStore({
  path,
  cloud,
  keepsSnapshots,
  leases,
  blob,
}: BlobPlace): LongStore & { remove(): Promise<void> } {
  let heldId: string | undefined;

  async function free(id: string): Promise<void> {
    const lease = await (await blob()).currentLease();
    if (!lease) throw new Error("it is not locked");
    if (lease.holder?.id !== id)
      throw new Error(`the lock has another ID; ${lease.holder?.description ?? NO_RECORD} holds it`);
    await (await blob()).release(id);
  }

  return {
    name: `azurerm://${path}`,
    address: `azurerm://${path} in ${cloud}`,
    takesBytes: true,
    async read() {
      const bytes = await (await blob()).read();
      return bytes?.length ? stateText(bytes) : undefined;
    },
    write: async (text) => (await blob()).write(text, heldId, keepsSnapshots),
    async tryLock(operation) {
      const id = globalThis.crypto.randomUUID();
      if (!(await (await blob()).lease(id, lockRecord(id, operation, path)))) {
        const lease = await (await blob()).currentLease();
        return { locked: false, holder: lease && (lease.holder?.description ?? NO_RECORD) };
      }
      heldId = id;
      leases.set(path, id);
      return {
        locked: true,
        async release() {
          heldId = undefined;
          if (leases.delete(path)) await free(id);
        },
      };
    },
    forceUnlock: free,
    async remove() {
      await (await blob()).delete(leases.get(path));
      leases.delete(path);
    },
  };
}
