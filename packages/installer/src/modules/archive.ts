import { untar } from "../archives/tar.ts";
import { unzip } from "../archives/zip.ts";
import { fileDigest } from "../digest.ts";
import { refuse } from "../refusal.ts";

/** A source that is an archive. */
export interface ArchiveSource {
  /** Without the parameters that are meant for us. */
  readonly url: URL;
  readonly format: string;
  readonly checksum: string | undefined;
}

const EXTENSION = /\.(zip|tar\.gz|tgz|tar|tar\.bz2|tbz2|tar\.tbz2|tar\.xz|txz)$/;
const FORMATS = ["zip", "tar.gz", "tgz", "tar"];
const ALGORITHMS: Readonly<Record<number, string>> = { 32: "md5", 40: "sha1", 64: "sha256", 128: "sha512" };

export function asArchive(address: URL): ArchiveSource | undefined {
  const format = address.searchParams.get("archive") ?? EXTENSION.exec(address.pathname)?.[1];
  if (format === undefined || format === "false") return undefined;
  if (!FORMATS.includes(format)) refuse(`Planwalk unpacks ${FORMATS.join(", ")} archives, but not ${format}.`);
  const url = new URL(address);
  // The rest of the query stays as it was written, since it may be signed.
  url.search = url.search
    .slice(1)
    .split("&")
    .filter((pair) => !/^(archive|checksum)=/.test(pair))
    .join("&");
  return { url, format, checksum: address.searchParams.get("checksum") ?? undefined };
}

async function verify(file: string, checksum: string): Promise<void> {
  const [, named, digest = ""] = /^(?:(\w+):)?([\da-f]+)$/.exec(checksum.toLowerCase()) ?? [];
  const algorithm = ALGORITHMS[digest.length];
  if (!algorithm || (named ?? algorithm) !== algorithm)
    refuse("A checksum is written as md5:, sha1:, sha256: or sha512: and its digits.");
  if ((await fileDigest(file, algorithm)) !== digest) refuse("The archive does not have the checksum in its source.");
}

export async function unpack({ format, checksum }: ArchiveSource, file: string, folder: string, signal?: AbortSignal) {
  if (checksum !== undefined) await verify(file, checksum);
  await (format === "zip" ? unzip(file, folder, signal) : untar(file, folder));
}
