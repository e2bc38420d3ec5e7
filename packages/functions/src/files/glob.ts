import type { FunctionHost } from "../host.ts";
import { splitPath } from "./paths.ts";
import { hasWildcards, matchesName } from "./wildcards.ts";

/** The regular files that a pattern matches. A `**` between slashes stands for any number of folders. */
export function matchingFiles(host: FunctionHost, pattern: string): string[] {
  const { root, names } = splitPath(pattern);
  const isDirectory = (path: string) => host.fileKind(path) === "directory";
  const inside = (folder: string, name: string) => (folder === "." ? name : `${folder.replace(/\/$/, "")}/${name}`);
  const children = (folder: string) => host.listDirectory(folder).map((name) => inside(folder, name));
  const andBelow = (path: string): string[] => [path, ...(isDirectory(path) ? children(path).flatMap(andBelow) : [])];

  const step = (folder: string, name: string): string[] => {
    if (name === "**") return andBelow(folder);
    if (!hasWildcards(name)) return [inside(folder, name)];
    const matches = host.listDirectory(folder).filter((entry) => matchesName(name, entry));
    return matches.map((entry) => inside(folder, entry));
  };

  let paths = [root || "."];
  for (const name of names) paths = [...new Set(paths.filter(isDirectory).flatMap((folder) => step(folder, name)))];
  return paths.filter((path) => host.fileKind(path) === "file");
}
