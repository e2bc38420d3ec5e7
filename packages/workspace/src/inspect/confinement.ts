import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { isSystemError } from "@planwalk/diagnostics/internal";
import { diskFolder, type Folder, isInside } from "../workdir/folder.ts";

/** It names no path, since one may be made from a secret. */
export const OUTSIDE = "it is outside the folders that may be read";
const IRREGULAR = "it is not an ordinary file";

/** Keeps reading inside some folders, judged after symbolic links are resolved. */
export class Confinement {
  readonly #roots: readonly string[];

  constructor(roots: readonly string[]) {
    this.#roots = roots.flatMap((root) => realPathOf(resolve(root)) ?? []);
  }

  /** Why an absolute path may not be touched. The answer does not tell whether anything outside exists. */
  refusal(path: string): string | undefined {
    const real = realPathOf(path);
    if (real === undefined || !this.#roots.some((root) => isInside(root, real))) return OUTSIDE;
    // Reading a pipe or a device might never end.
    const stats = unlessRefused(() => lstatSync(real));
    return !stats || stats.isFile() || stats.isDirectory() ? undefined : IRREGULAR;
  }

  /** The files of `dir`. `refuse` hears of a path that is not allowed, which then counts as absent. */
  folder(dir: string, refuse: (reason: string, path: string) => void): Folder {
    const disk = diskFolder(dir);
    const allows = (path: string) => {
      const reason = this.refusal(resolve(dir, path));
      if (reason) refuse(reason, path);
      return !reason;
    };
    return {
      readFile: (path) => (allows(path) ? disk.readFile(path) : undefined),
      fileKind: (path) => (allows(path) ? disk.fileKind(path) : undefined),
      listDirectory: (path) => (allows(path) ? disk.listDirectory(path) : []),
    };
  }
}

/** Of a path that does not exist, where it would be. Nothing for a link that leads nowhere. */
function realPathOf(path: string): string | undefined {
  const missing: string[] = [];
  let existing = path;
  for (; !unlessRefused(() => lstatSync(existing)); existing = dirname(existing)) {
    if (existing === dirname(existing) || path.includes("\0")) return undefined;
    missing.push(basename(existing));
  }
  const real = unlessRefused(() => realpathSync.native(existing));
  return real && join(real, missing.reverse().join(sep));
}

function unlessRefused<T>(ask: () => T): T | undefined {
  try {
    return ask();
  } catch (thrown) {
    if (isSystemError(thrown) || thrown instanceof TypeError) return undefined;
    throw thrown;
  }
}
