import { realpathSync, statSync } from "node:fs";
import { isAbsolute, sep } from "node:path";

/** Where changing to `path` would lead. The system resolves it, since a `..` after a link is not the link's folder. */
export function folderAt(start: string, path: string): string | undefined {
  try {
    const real = realpathSync.native(isAbsolute(path) ? path : start + sep + path);
    return statSync(real).isDirectory() ? real : undefined;
  } catch {
    return undefined;
  }
}
