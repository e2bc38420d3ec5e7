import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { FunctionHost } from "@planwalk/functions";

/** A host on which a file must read the same every time, so that apply uses what was planned. It adds to `digests`. */
export function withUnchangingFiles(
  host: FunctionHost,
  digests: Map<string, string>,
  { record }: { record: boolean },
): FunctionHost {
  return {
    workingDirectory: host.workingDirectory,
    homeDirectory: host.homeDirectory,
    fileKind: (path) => host.fileKind(path),
    listDirectory: (path) => host.listDirectory(path),
    now: () => host.now(),
    randomBytes: (count) => host.randomBytes(count),
    readFile(path) {
      const bytes = host.readFile(path);
      if (!bytes || record === digests.has(path)) return bytes;
      const digest = bytesToHex(sha256(bytes));
      if (record) digests.set(path, digest);
      else if (digest !== digests.get(path)) throw new Error("it has changed since the plan was made");
      return bytes;
    },
  };
}
