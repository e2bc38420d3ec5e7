import type { FunctionHost } from "../host.ts";
import { cleanPath } from "./paths.ts";

/** The file methods of a host whose disk is these texts, by path. */
export function filesInMemory(
  files: Readonly<Record<string, string>>,
): Pick<FunctionHost, "readFile" | "fileKind" | "listDirectory"> {
  const texts = new Map(Object.entries(files).map(([path, text]) => [cleanPath(path), text]));
  const listDirectory = (path: string) => {
    const folder = cleanPath(path);
    const prefix = folder === "." ? "" : folder.replace(/\/?$/, "/");
    const inside = [...texts.keys()].filter((name) => name.startsWith(prefix));
    return [...new Set(inside.map((name) => name.slice(prefix.length).replace(/\/.*/s, "")))];
  };
  return {
    readFile(path) {
      const text = texts.get(cleanPath(path));
      return text === undefined ? undefined : new TextEncoder().encode(text);
    },
    fileKind: (path) =>
      texts.has(cleanPath(path)) ? "file" : listDirectory(path).length > 0 ? "directory" : undefined,
    listDirectory,
  };
}
