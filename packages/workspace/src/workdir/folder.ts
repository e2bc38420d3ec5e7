import * as fs from "node:fs";
import { posix, resolve } from "node:path";
import type { FunctionHost } from "@planwalk/functions/internal";
import { isSystemError } from "../operation.ts";

/** The files that variables and functions are read from. */
export type Folder = Pick<FunctionHost, "readFile" | "fileKind" | "listDirectory">;

function unlessAbsent<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (isSystemError(thrown) && (thrown.code === "ENOENT" || thrown.code === "ENOTDIR")) return undefined;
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

export function memoryFolder(files: Readonly<Record<string, string>>): Folder {
  const clean = (path: string) => posix.normalize(path).replace(/\/$/, "");
  const texts = new Map(Object.entries(files).map(([path, text]) => [clean(path), text]));
  const listDirectory = (path: string) => {
    const prefix = clean(path) === "." ? "" : `${clean(path)}/`;
    const inside = [...texts.keys()].filter((name) => name.startsWith(prefix));
    return [...new Set(inside.map((name) => name.slice(prefix.length).replace(/\/.*/s, "")))];
  };
  return {
    readFile(path) {
      const text = texts.get(clean(path));
      return text === undefined ? undefined : new TextEncoder().encode(text);
    },
    fileKind: (path) => (texts.has(clean(path)) ? "file" : listDirectory(path).length > 0 ? "directory" : undefined),
    listDirectory,
  };
}

/** The text of one of the tool's own small files, if it exists. */
export function readOwnFile(path: string): string | undefined {
  return unlessAbsent(() => fs.readFileSync(path, "utf8"));
}
