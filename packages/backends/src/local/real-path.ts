import { basename, dirname, join } from "node:path";
import { linkTarget } from "./atomic-file.ts";

/** An absolute path without symbolic links, which stays the same when the file and its folders come to exist. */
export function realPath(path: string): string {
  let target: string;
  try {
    target = linkTarget(path);
  } catch {
    // Reading the file says what is wrong with the path.
    return path;
  }
  const folder = dirname(target);
  return folder === target ? target : join(realPath(folder), basename(target));
}
