import { tmpdir } from "node:os";
import { resolve } from "node:path";
import type { ProviderRequirement } from "@planwalk/configs/internal";
import { normalConstraints } from "@planwalk/configs/internal";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics/internal";
import { Client } from "../network/client.ts";
import { attempt } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";
import { withStage } from "../staging.ts";
import { contentHash } from "./hashes.ts";
import { writeLockFile } from "./install.ts";
import { type Lock, readLockFile } from "./lock-file.ts";
import { forEachPackaged, type PlatformOptions, releaseOf } from "./platforms.ts";
import { folderMirror } from "./sources/folder-mirror.ts";
import { networkMirror } from "./sources/network-mirror.ts";
import type { Origin } from "./sources/origin.ts";
import { registries } from "./sources/registry.ts";
import { unpackOffer } from "./unpack.ts";

export interface LockOptions extends PlatformOptions {
  /** A mirror on disk, to ask in place of the registries. */
  readonly folderMirror?: string;
  /** The address of a mirror, to ask in place of the registries. */
  readonly networkMirror?: string;
}

/** Adds the checksums of each platform to the lock file, and installs nothing. An error leaves the file alone. */
export async function lockProviders(options: LockOptions): Promise<Outcome<Readonly<Record<string, string>>>> {
  const { dir, folderMirror: folder, networkMirror: address } = options;
  if (folder && address) return failed([error("Conflicting flags", "Checksums come from one mirror, not from two.")]);
  if (address && !(URL.canParse(address) && address.startsWith("https:")))
    return failed([error("Invalid mirror", "The address of a network mirror must be an https URL.")]);
  const settings = await readSettings(options);
  if (!settings.ok) return settings;
  const file = readLockFile(dir);
  if (!file.ok) return file;
  const client = new Client(options, settings.value);

  // The user's own installation methods are left out, because only a registry has the signed checksums.
  function originFor(platform: string): Origin {
    if (folder) return folderMirror(resolve(dir, folder), platform);
    return address
      ? networkMirror(new URL(address.replace(/\/?$/, "/")), client, platform)
      : registries(client, platform);
  }

  async function lockOf(requirement: ProviderRequirement, earlier: Lock | undefined): Promise<Lock> {
    const { source, constraints } = requirement;
    const { version, offers } = await releaseOf(requirement, earlier, options, originFor);
    const hashes = [...(earlier?.hashes ?? [])];
    for (const [platform, offer] of offers) {
      options.onProgress?.({ type: "fetching", subject: `${source.text} for ${platform}`, version });
      const unpacked = (stage: string) => unpackOffer(offer, source, stage, client, options.signal);
      hashes.push(
        offer.kind === "folder" ? await contentHash(offer.path) : (await withStage(tmpdir(), unpacked)).ofContent,
      );
      if (offer.kind === "download") hashes.push(...(offer.signed?.hashes ?? []));
    }
    return { source, version, constraints: normalConstraints(constraints), hashes };
  }

  const earlierLocks = file.value.locks;
  const made = await forEachPackaged(options, (requirement) => {
    const { text } = requirement.source;
    return attempt({ code: "cannot-lock-a-provider", summary: `Cannot lock ${text}` }, () =>
      lockOf(requirement, earlierLocks.get(text)),
    );
  });
  if (!made.ok) return made;
  const locks = new Map([...earlierLocks, ...made.value]);
  const versions = Object.fromEntries(Array.from(made.value, ([source, { version }]) => [source, version]));
  if (locks.size === 0) return ok(versions, settings.diagnostics);
  const written = await writeLockFile(dir, { ...file.value, locks });
  return written.ok ? ok(versions, settings.diagnostics) : written;
}
