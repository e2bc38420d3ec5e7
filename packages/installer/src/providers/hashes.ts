import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { compareStrings } from "@planwalk/values/internal";
import { fileDigest, textDigest } from "../digest.ts";
import { recall, remember, snapshotOf } from "./hash-memory.ts";

function filesIn(root: string, prefix = ""): string[] {
  return readdirSync(join(root, prefix), { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesIn(root, `${prefix}${entry.name}/`) : prefix + entry.name,
  );
}

/** The `h1:` hash, of a package's file names and contents. With `cacheDir`, unchanged files are not read again. */
export async function contentHash(folder: string, cacheDir?: string): Promise<string> {
  const root = realpathSync(folder);
  const names = filesIn(root).sort(compareStrings);
  const snapshot = snapshotOf(root, names);
  const known = cacheDir && recall(cacheDir, snapshot);
  if (known) return known;

  let listing = "";
  for (const name of names) listing += `${await fileDigest(join(root, name))}  ${name}\n`;
  const hash = `h1:${textDigest(listing, "base64")}`;
  if (cacheDir) await remember(cacheDir, snapshot, hash);
  return hash;
}

/** The `zh:` hash, of a zip file as it was published. */
export async function archiveHash(file: string): Promise<string> {
  return `zh:${await fileDigest(file)}`;
}

/** An empty list asks for nothing. Any other must have one of the package's hashes. */
export function isVouchedFor(own: readonly string[], listed: readonly string[]): boolean {
  return listed.length === 0 || own.some((hash) => listed.includes(hash));
}
