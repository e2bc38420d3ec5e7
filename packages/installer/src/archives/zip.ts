import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { messageOf } from "@planwalk/diagnostics/internal";
import { CannotInstall, refuse } from "../refusal.ts";
import { placeInside } from "./inside.ts";

/** Makes only files and folders. A link becomes a file with its target's name, which is what a package's hash covers. */
export async function unzip(archive: string, folder: string, signal?: AbortSignal): Promise<void> {
  const { openPromise } = await import("yauzl");
  await mkdir(folder, { recursive: true });
  try {
    const zip = await openPromise(archive);
    for await (const entry of zip.eachEntry()) {
      const path = placeInside(folder, entry.fileName);
      const isFolder = entry.fileName.endsWith("/");
      await mkdir(isFolder ? path : dirname(path), { recursive: true });
      if (isFolder) continue;
      const mode = (entry.externalFileAttributes >>> 16) & 0o111 ? 0o755 : 0o644;
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path, { mode }), { signal });
    }
  } catch (thrown) {
    if (thrown instanceof CannotInstall) throw thrown;
    refuse(`The zip archive cannot be unpacked: ${messageOf(thrown)}.`);
  }
}
