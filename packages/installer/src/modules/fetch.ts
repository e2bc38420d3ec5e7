import { join } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { isFolder } from "../folders.ts";
import type { Client } from "../network/client.ts";
import type { InstallOptions } from "../options.ts";
import { refuse } from "../refusal.ts";
import { linkFolder } from "../staging.ts";
import { joinSubdirs, type PackageAddress } from "./address.ts";
import { asArchive, unpack } from "./archive.ts";
import { fromBucket } from "./bucket.ts";
import { cloneRepository } from "./git.ts";
import { pointedPackage } from "./pointer.ts";

export interface Fetch {
  readonly options: InstallOptions;
  readonly client: Client;
  /** The module's path, for progress. */
  readonly subject: string;
  /** Where the package is to appear. It does not exist yet. */
  readonly folder: string;
  /** For anything else that fetching needs to write. */
  readonly stage: string;
}

const MOST_POINTERS = 10;

async function fromDisk(url: URL, { folder, options }: Fetch): Promise<void> {
  const path = percentDecode(url.pathname).replace(/^\/(?=[a-z]:)/i, "");
  const archive = asArchive(url);
  if (archive) return unpack(archive, path, folder, options.signal);
  return isFolder(path) ? linkFolder(path, folder) : refuse(`There is no folder ${path}.`);
}

async function fromWeb(url: URL, fetch: Fetch, pointers: number): Promise<string> {
  const { client, stage, folder, subject, options } = fetch;
  const archive = asArchive(url);
  if (archive) {
    await client.download(archive.url, "netrc", join(stage, "archive"), subject);
    await unpack(archive, join(stage, "archive"), folder, options.signal);
    return "";
  }
  if (pointers >= MOST_POINTERS) refuse("Its source points to other sources without end.");
  if (url.searchParams.has("checksum")) refuse("Only an archive can have a checksum.");
  url.search += `${url.search && "&"}terraform-get=1`;
  const next = pointedPackage(await client.read(url, "netrc"));
  return joinSubdirs(await fetchPackage(next, fetch, pointers + 1), next.subdir);
}

/** Fetches a whole package. Gives the folder within it that a server has pointed to, which is usually its top. */
export async function fetchPackage(
  { getter, location, query }: PackageAddress,
  fetch: Fetch,
  pointers = 0,
): Promise<string> {
  const text = query ? `${location}?${query}` : location;
  const url = URL.canParse(text) ? new URL(text) : refuse("Its source is not a valid URL.");
  const scheme = url.protocol.slice(0, -1);
  const kind = getter || scheme;
  if (/^https?$/.test(kind) && /^https?$/.test(scheme)) return fromWeb(url, fetch, pointers);
  if (kind === "git") await cloneRepository(url, fetch.folder, fetch.stage, fetch.options);
  else if ((kind === "s3" || kind === "gcs") && /^https?$/.test(scheme))
    await fromBucket(kind, url, fetch.folder, fetch.stage, fetch.options);
  else if (kind === "file" && scheme === "file") await fromDisk(url, fetch);
  else
    refuse(
      `Planwalk installs modules from registries, git, HTTP, S3, GCS and folders, but not from "${getter && `${getter}::`}${scheme}".`,
    );
  return "";
}
