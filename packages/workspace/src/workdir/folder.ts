import * as fs from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { hasCode } from "@planwalk/diagnostics/internal";
import type { FunctionHost } from "@planwalk/functions/internal";

/** The files that variables and functions are read from. */
export type Folder = Pick<FunctionHost, "readFile" | "fileKind" | "listDirectory">;

function unlessAbsent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (hasCode(thrown, "ENOENT", "ENOTDIR")) return undefined;
    throw thrown;
  }
}

export function diskFolder(dir: string): Folder {
  return {
    readFile: (path) => unlessAbsent(() => fs.readFileSync(resolve(dir, path))),
    fileKind(path) {
      const stats = unlessAbsent(() => fs.statSync(resolve(dir, path)));
      return stats && (stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other");
    },
    listDirectory: (path) => unlessAbsent(() => fs.readdirSync(resolve(dir, path))) ?? [],
  };
}

/** The text of one of the tool's own small files, if it exists. */
export function readOwnFile(path: string): string | undefined {
  return unlessAbsent(() => fs.readFileSync(path, "utf8"));
}

export function startOfFile(path: string, length: number): string {
  const descriptor = fs.openSync(path, "r");
  try {
    const bytes = Buffer.alloc(length);
    return bytes.toString("utf8", 0, fs.readSync(descriptor, bytes));
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Judged by the text of two absolute paths. A folder is inside itself. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}
