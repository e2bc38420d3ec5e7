import { existsSync } from "node:fs";
import { mkdir, symlink } from "node:fs/promises";
import { dirname, isAbsolute, join, relative } from "node:path";
import { messageOf } from "@planwalk/diagnostics/internal";
import { refuse } from "../refusal.ts";
import { placeInside } from "./inside.ts";

interface Link {
  readonly name: string;
  /** From the top of the archive. */
  readonly target: string;
}

const PLAIN_TYPES = ["File", "OldFile", "ContiguousFile", "Directory"];

/** Links are made last, and only to real files and folders of the archive, so that nothing is written through one. */
async function makeLinks(folder: string, links: readonly Link[]): Promise<void> {
  const placed = links.map(({ name, target }) => ({
    path: placeInside(folder, name),
    target: placeInside(folder, target),
  }));
  const sound = placed.filter(({ target }) => existsSync(target));
  for (const { path } of sound) await mkdir(dirname(path), { recursive: true });
  for (const { path, target } of sound) await symlink(relative(dirname(path), target) || ".", path);
}

/** Plain or compressed with gzip. */
export async function untar(archive: string, folder: string): Promise<void> {
  const { extract } = await import("tar");
  const links: Link[] = [];
  await mkdir(folder, { recursive: true });
  try {
    extract({
      file: archive,
      cwd: folder,
      // Nothing may still be writing when a failure has the folder removed.
      sync: true,
      // The library's own refusal of a path outside the folder is then an error, not a warning.
      strict: true,
      preserveOwner: false,
      filter(name, entry) {
        if (!("type" in entry)) return false;
        const { type, linkpath = "" } = entry;
        const fromTop = type === "Link" || isAbsolute(linkpath);
        if (type.endsWith("Link")) links.push({ name, target: fromTop ? linkpath : join(dirname(name), linkpath) });
        return PLAIN_TYPES.includes(type);
      },
    });
  } catch (thrown) {
    refuse(`The tar archive cannot be unpacked: ${messageOf(thrown)}.`);
  }
  await makeLinks(folder, links);
}
