import { existsSync, realpathSync } from "node:fs";
import { chmod } from "node:fs/promises";
import { join } from "node:path";
import type { ProviderSource } from "@planwalk/addrs";
import type { Client } from "../network/client.ts";
import type { InstallOptions } from "../options.ts";
import { refuse } from "../refusal.ts";
import { userCacheDir } from "../settings/locations.ts";
import { linkFolder, moveIntoPlace, withStage } from "../staging.ts";
import { contentHash, isVouchedFor } from "./hashes.ts";
import { LOCK_FILE } from "./lock-file.ts";
import { currentPlatform, executableIn, packageDir, providersDir } from "./package.ts";
import type { Offer } from "./sources/origin.ts";
import { unpackOffer } from "./unpack.ts";

export interface Wanted {
  readonly source: ProviderSource;
  readonly version: string;
  /** From the lock file. The package must have one of these, if there are any. */
  readonly hashes: readonly string[];
}

/** The content hash of the package that a data folder or a plugin cache has, if it has one. */
export async function hashUnder(root: string, { source, version }: Wanted, options: InstallOptions) {
  const folder = packageDir(root, source, version);
  return executableIn(folder, source) && contentHash(folder, userCacheDir(options));
}

export async function linkIntoProject(folder: string, wanted: Wanted, options: InstallOptions): Promise<void> {
  const target = packageDir(providersDir(options), wanted.source, wanted.version);
  const real = realpathSync(folder);
  if (existsSync(target) && realpathSync(target) === real) return;
  await withStage(providersDir(options), async (stage) => {
    await linkFolder(real, join(stage, "link"));
    await moveIntoPlace(join(stage, "link"), target, stage);
  });
}

function checkAgainstLock(own: readonly string[], { version, hashes }: Wanted): void {
  if (isVouchedFor(own, hashes)) return;
  refuse(
    `The package of version ${version} matches no checksum in ${LOCK_FILE}. Either it has been altered, or the file ` +
      `has none for ${currentPlatform()}. If you trust the package, add ${own[0]} to the hashes there.`,
  );
}

/** Unpacks and checks an archive out of sight, then moves it under `root`. */
function unpackUnder(root: string, offer: Offer, wanted: Wanted, options: InstallOptions, client: Client) {
  const { source, version } = wanted;
  return withStage(root, async (stage) => {
    const { folder, ofArchive, ofContent } = await unpackOffer(offer, source, stage, client, options.signal);
    checkAgainstLock([ofContent, ofArchive], wanted);
    await chmod(executableIn(folder, source) ?? refuse(`The package has no terraform-provider-${source.type}.`), 0o755);
    // Other projects may be running an equal package from a shared cache.
    if ((await hashUnder(root, wanted, options)) !== ofContent) {
      await moveIntoPlace(folder, packageDir(root, source, version), stage);
    }
    return ofContent;
  });
}

/** Checks a package and puts it in the data folder, as a link where it has a home elsewhere. Gives its content hash. */
export async function placePackage(offer: Offer, wanted: Wanted, options: InstallOptions, client: Client) {
  if (offer.kind === "folder") {
    const hash = await contentHash(offer.path, userCacheDir(options));
    checkAgainstLock([hash], wanted);
    await linkIntoProject(offer.path, wanted, options);
    return hash;
  }
  const { pluginCache } = client.settings;
  const hash = await unpackUnder(pluginCache ?? providersDir(options), offer, wanted, options, client);
  if (pluginCache) await linkIntoProject(packageDir(pluginCache, wanted.source, wanted.version), wanted, options);
  return hash;
}
