import { existsSync, lstatSync, readlinkSync } from "node:fs";
import { dirname, isAbsolute, join, parse, resolve, sep } from "node:path";

/**
 * `path` with each symbolic link replaced by its target. Unlike a real path it stays relative to `root` unless a link is
 * absolute, because it becomes `path.module`, which states hold. A path that leads nowhere is left as it is.
 */
export function followLinks(root: string, path: string): string {
  return existsSync(resolve(root, path)) ? follow(root, ".", path).replaceAll(sep, "/") : path;
}

function follow(root: string, from: string, path: string): string {
  const top = parse(path).root;
  return path
    .slice(top.length)
    .split(sep === "/" ? "/" : /[\\/]/)
    .reduce(
      (reached, name) => {
        const next = join(reached, name);
        const place = resolve(root, next);
        return lstatSync(place).isSymbolicLink() ? follow(root, dirname(next), readlinkSync(place)) : next;
      },
      isAbsolute(path) ? top : from,
    );
}
