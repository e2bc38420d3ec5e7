import { md5Of } from "../digest.ts";
import { type LongStore, longText, shortText } from "../state-text.ts";
import type { Bucket } from "./bucket.ts";
import { type Latch, lockOf } from "./latches.ts";
import type { LockTable } from "./lock-table.ts";

export interface Storage {
  /** The endpoint, or for Amazon's own the region, since a bucket's name is unique only there. */
  readonly server: string;
  readonly bucket: Bucket;
  readonly usesLockFile: boolean;
  readonly table?: LockTable;
}

/** A reader without the lock may come between the writing of a state and of its digest. */
const DIGEST_WAITS = [250, 750];

export function s3Store(
  { server, bucket, usesLockFile, table }: Storage,
  key: string,
): LongStore & { remove(): Promise<void> } {
  const path = `${bucket.name}/${key}`;
  const digestId = `${path}-md5`;
  const lockKey = `${key}.tflock`;
  const latches: Latch[] = [];
  if (usesLockFile) {
    latches.push({
      claim: (record) => bucket.putIfAbsent(lockKey, record),
      read: () => bucket.get(lockKey),
      clear: () => bucket.delete(lockKey),
    });
  }
  if (table) {
    latches.push({
      claim: (record) => table.putIfAbsent(path, "Info", record),
      read: () => table.get(path, "Info"),
      clear: () => table.delete(path),
    });
  }

  return {
    name: `s3://${path}`,
    address: `s3://${path} at ${server}`,
    takesBytes: true,
    ...lockOf(latches, path),
    async read() {
      for (let attempt = 0; ; attempt++) {
        const text = await longText(bucket.get(key));
        const expected = await table?.get(digestId, "Digest");
        if (!expected) return shortText(text);
        const actual = text === undefined ? "no object" : md5Of(text);
        if (actual === expected) return shortText(text);
        if (attempt === DIGEST_WAITS.length) {
          throw new Error(
            `DynamoDB expects the digest ${expected}, but the bucket has ${actual}. If the bucket is right, delete the item "${digestId}" from the table`,
          );
        }
        await new Promise((resolve) => setTimeout(resolve, DIGEST_WAITS[attempt]));
      }
    },
    async write(text) {
      // Both tools accept a state without a digest, but not one with an old digest, which a kill here would leave.
      await table?.delete(digestId);
      await bucket.put(key, text);
      await table?.put(digestId, "Digest", md5Of(text));
    },
    async remove() {
      await table?.delete(digestId);
      await bucket.delete(key);
    },
  };
}
