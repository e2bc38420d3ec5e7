import { join } from "node:path";
import type { ProviderSource } from "@planwalk/addrs/internal";
import { unzip } from "../archives/zip.ts";
import type { Client } from "../network/client.ts";
import { refuse } from "../refusal.ts";
import { archiveHash, contentHash, isVouchedFor } from "./hashes.ts";
import type { Offer } from "./sources/origin.ts";

/** Gets an archive and unpacks it in the stage, if it is what its origin promised. */
export async function unpackOffer(
  offer: Offer,
  source: ProviderSource,
  stage: string,
  client: Client,
  signal?: AbortSignal,
) {
  const archive = offer.kind === "download" ? join(stage, "package.zip") : offer.path;
  if (offer.kind === "download") await client.download(offer.url, "netrc", archive, source.text);
  const promised = offer.kind === "download" ? offer.hashes : [];
  const broken = () => refuse("The downloaded package does not have the checksum that was published for it.");
  const ofArchive = await archiveHash(archive);
  // Where the archive's own hash decides, a wrong one is not even opened.
  if (promised.every((hash) => hash.startsWith("zh:")) && !isVouchedFor([ofArchive], promised)) broken();

  const folder = join(stage, "package");
  await unzip(archive, folder, signal);
  const ofContent = await contentHash(folder);
  if (!isVouchedFor([ofContent, ofArchive], promised)) broken();
  return { archive, folder, ofArchive, ofContent };
}
