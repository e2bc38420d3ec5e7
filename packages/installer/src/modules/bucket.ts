import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf } from "@planwalk/diagnostics/internal";
import { placeInside } from "../archives/inside.ts";
import type { InstallOptions } from "../options.ts";
import { refuse } from "../refusal.ts";
import { asArchive, unpack } from "./archive.ts";

/** An archive in a bucket, or every object under a key as a folder. */
export async function fromBucket(
  service: "s3" | "gcs",
  url: URL,
  folder: string,
  stage: string,
  { openBucket, signal }: InstallOptions,
): Promise<void> {
  if (!openBucket) refuse(`A source in ${service} needs the option "openBucket".`);
  const failing = (thrown: unknown) =>
    refuse(`Cannot get it from ${service}: ${messageOf(thrown).replace(/\.$/, "")}.`);
  const bucket = await openBucket(service, url).catch(failing);
  const read = async (key: string) =>
    (await bucket.read(key).catch(failing)) ?? refuse(`The bucket has no object "${key}".`);

  const archive = asArchive(url);
  if (archive) {
    await writeFile(join(stage, "archive"), await read(bucket.key));
    return unpack(archive, join(stage, "archive"), folder, signal);
  }
  if (url.searchParams.has("checksum")) refuse("Only an archive can have a checksum.");
  const prefix = bucket.key.replace(/\/?$/, "/");
  const keys = (await bucket.keys(prefix).catch(failing)).filter((key) => !key.endsWith("/"));
  if (keys.length === 0) refuse(`The bucket has nothing under "${prefix}".`);
  for (const key of keys) {
    signal?.throwIfAborted();
    const path = placeInside(folder, key.slice(prefix.length));
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, await read(key));
  }
}
