// Paths are text with `/` between names on every system. A Windows drive counts as a root.

function rootOf(path: string): string {
  return /^(?:[A-Za-z]:)?\//.exec(path)?.[0] ?? "";
}

export function isAbsolute(path: string): boolean {
  return rootOf(path) !== "";
}

/** The names in a path after its root, with `.` and `..` worked out as far as the text allows. */
export function splitPath(path: string): { readonly root: string; readonly names: readonly string[] } {
  const root = rootOf(path);
  const names: string[] = [];
  for (const name of path.slice(root.length).split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name === ".." ? root === "" : name !== "" && name !== ".") names.push(name);
  }
  return { root, names };
}

export function cleanPath(path: string): string {
  const { root, names } = splitPath(path);
  return root + names.join("/") || ".";
}

export function baseName(path: string): string {
  return path.split("/").findLast((name) => name !== "") ?? (path === "" ? "." : "/");
}

export function directoryName(path: string): string {
  return cleanPath(path.slice(0, path.lastIndexOf("/") + 1));
}

/** The way from a folder to a path with the same root. */
export function relativePath(folder: string, path: string): string {
  const from = splitPath(folder).names;
  const to = splitPath(path).names;
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/") || ".";
}
