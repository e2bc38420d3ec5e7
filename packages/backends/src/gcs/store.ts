import { holderIn, lockRecord } from "../lock-record.ts";
import { addressOfUrl } from "../remote/address.ts";
import { type LongStore, stateText } from "../state-text.ts";
import type { Bucket, Extras } from "./bucket.ts";

/** What names the key of a state. The lock is not encrypted with it, so that anyone can see who holds it. */
export interface Encryption {
  readonly reading: Extras;
  readonly writing: Extras;
}

/** The state is `STEM.tfstate`. The lock is `STEM.tflock`, and its ID is that object's generation. */
export function gcsStore(bucket: Bucket, stem: string, encryption: Encryption): LongStore {
  const [stateName, lockName] = [`${stem}.tfstate`, `${stem}.tflock`];
  const name = `gs://${bucket.name}/${stateName}`;

  async function currentLock() {
    const lock = await bucket.get(lockName);
    if (!lock) return undefined;
    const [record, { generation }] = [lock.bytes.toString(), lock];
    const holder = holderIn(record, generation)?.description ?? `another run (ID ${generation})`;
    return { record, generation, holder };
  }

  async function free(id: string): Promise<void> {
    // As a precondition, 0 would mean something else than a generation.
    if (/^[1-9]\d*$/.test(id) && (await bucket.delete(lockName, { query: { ifGenerationMatch: id } }))) return;
    const lock = await currentLock();
    throw new Error(lock ? `the lock has another ID; ${lock.holder} holds it` : "it is not locked");
  }

  return {
    name,
    address: `${name} at ${addressOfUrl(bucket.server)}`,
    takesBytes: true,
    async read() {
      const object = await bucket.get(stateName, encryption.reading);
      return object && stateText(object.bytes);
    },
    async write(text) {
      await bucket.put(stateName, text, encryption.writing);
    },
    async tryLock(operation) {
      const record = lockRecord(globalThis.crypto.randomUUID(), operation, `gs://${bucket.name}/${lockName}`);
      const generation = await bucket.put(lockName, record, { query: { ifGenerationMatch: "0" } });
      if (generation) return { locked: true, release: () => free(generation) };
      const lock = await currentLock();
      // The holder is this run if the answer to a first attempt was lost.
      if (lock?.record === record) return { locked: true, release: () => free(lock.generation) };
      return { locked: false, holder: lock?.holder };
    },
    forceUnlock: free,
  };
}
