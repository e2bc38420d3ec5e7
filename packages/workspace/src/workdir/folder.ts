import * as fs from "node:fs";
import { resolve } from "node:path";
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
