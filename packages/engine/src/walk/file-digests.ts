import { type FunctionHost, hexDigest } from "@planwalk/functions/internal";
import { RefusalError } from "@planwalk/hcl/internal";

/** A host that adds each file to `digests` when it is first read. */
export function notingFiles(host: FunctionHost, digests: Map<string, string>): FunctionHost {
  return watchingReads(host, (path, bytes) => {
    if (!digests.has(path)) digests.set(path, hexDigest(host, "sha256", bytes));
  });
}

/** A host on which a file that was noted must read the same again, so that apply uses what was planned. */
export function withUnchangedFiles(host: FunctionHost, digests: ReadonlyMap<string, string>): FunctionHost {
  return watchingReads(host, (path, bytes) => {
    const noted = digests.get(path);
    if (noted !== undefined && noted !== hexDigest(host, "sha256", bytes))
      throw new RefusalError("the file has changed since the plan was made", 0);
  });
}

function watchingReads(host: FunctionHost, onRead: (path: string, bytes: Uint8Array) => void): FunctionHost {
  return {
    workingDirectory: host.workingDirectory,
    homeDirectory: host.homeDirectory,
    dialect: host.dialect,
    templateDepth: host.templateDepth,
    fileKind: (path) => host.fileKind(path),
    listDirectory: (path) => host.listDirectory(path),
    now: () => host.now(),
    randomBytes: (count) => host.randomBytes(count),
    digest: (algorithm, bytes) => host.digest?.(algorithm, bytes),
    readFile(path) {
      const bytes = host.readFile(path);
      if (bytes) onRead(path, bytes);
      return bytes;
    },
  };
}
