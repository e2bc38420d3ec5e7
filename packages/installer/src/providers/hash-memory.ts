// Hashing a large provider takes seconds, and every run checks it. A hash is remembered with the inode and change time
// of each file. The system sets those, so no edit, copy or checkout can keep them.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { textDigest } from "../digest.ts";
import { writeWhole } from "../staging.ts";

const FORMAT_VERSION = 1;
const SECOND = 1_000_000_000n;

export interface Snapshot {
  readonly root: string;
  readonly fingerprint: string;
  /** False while a file could still change without getting a new change time. */
  readonly isSettled: boolean;
}

export function snapshotOf(root: string, names: readonly string[]): Snapshot {
  const now = BigInt(Date.now()) * 1_000_000n;
  const files = names.map((name) => statSync(join(root, name), { bigint: true }));
  const identities = files.map(({ dev, ino, size, mtimeNs, ctimeNs }) => [dev, ino, size, mtimeNs, ctimeNs].join());
  // A time with no fraction suggests a file system that counts in steps of up to two seconds.
  const isSettled = files.every(({ ctimeNs }) => now - ctimeNs > (ctimeNs % SECOND ? SECOND / 20n : 3n * SECOND));
  return { root, fingerprint: textDigest(JSON.stringify([names, identities])), isSettled };
}

function recordPath(cacheDir: string, { root }: Snapshot): string {
  return join(cacheDir, "hashes", `${textDigest(root)}.json`);
}

/** A record that is damaged, or that someone else could have written, is not used. */
export function recall(cacheDir: string, snapshot: Snapshot): string | undefined {
  const path = recordPath(cacheDir, snapshot);
  try {
    const { uid, mode } = statSync(path);
    if (process.getuid && (uid !== process.getuid() || mode & 0o022)) return undefined;
    const { formatVersion, fingerprint, hash } = JSON.parse(readFileSync(path, "utf8"));
    const isCurrent = formatVersion === FORMAT_VERSION && fingerprint === snapshot.fingerprint;
    return isCurrent && typeof hash === "string" ? hash : undefined;
  } catch {
    return undefined;
  }
}

/** The snapshot is from before the hashing, so a change during it makes a record that never matches. */
export async function remember(cacheDir: string, snapshot: Snapshot, hash: string): Promise<void> {
  if (!snapshot.isSettled) return;
  const record = JSON.stringify({ formatVersion: FORMAT_VERSION, fingerprint: snapshot.fingerprint, hash });
  // A cache that cannot be written costs only time.
  await writeWhole(recordPath(cacheDir, snapshot), record, 0o600).catch(() => {});
}
