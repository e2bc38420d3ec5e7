import { mkdir, rename } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { ProviderRequirement } from "@planwalk/configs/internal";
import { type Outcome, ok } from "@planwalk/diagnostics/internal";
import { readIfPresent } from "../folders.ts";
import { Client } from "../network/client.ts";
import { at, parseDocument } from "../network/document.ts";
import { attempt, refuse } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";
import { withStage, writeWhole } from "../staging.ts";
import { type Lock, readLockFile } from "./lock-file.ts";
import { forEachPackaged, type PlatformOptions, releaseOf } from "./platforms.ts";
import { registries } from "./sources/registry.ts";
import { unpackOffer } from "./unpack.ts";

export interface MirrorOptions extends PlatformOptions {
  /** A relative path starts from `dir`. What is there already stays. */
  readonly target: string;
  /** False to take the newest versions that will do, in place of the locked ones. */
  readonly usesLockFile?: boolean;
}

/** Downloads from the registries into a folder that serves as a mirror, on disk or behind a web server. */
export async function mirrorProviders(options: MirrorOptions): Promise<Outcome<Readonly<Record<string, string>>>> {
  const settings = await readSettings(options);
  if (!settings.ok) return settings;
  const file = options.usesLockFile === false ? undefined : readLockFile(options.dir);
  if (file && !file.ok) return file;
  const client = new Client(options, settings.value);
  const versions = await forEachPackaged(options, (requirement) => {
    const { text } = requirement.source;
    return attempt({ code: "cannot-mirror-a-provider", summary: `Cannot mirror ${text}` }, () =>
      mirrorOne(requirement, file?.value.locks.get(text), options, client),
    );
  });
  return versions.ok ? ok(Object.fromEntries(versions.value), settings.diagnostics) : versions;
}

async function mirrorOne(
  requirement: ProviderRequirement,
  lock: Lock | undefined,
  options: MirrorOptions,
  client: Client,
): Promise<string> {
  const { source } = requirement;
  const { version, offers } = await releaseOf(requirement, lock, options, (platform) => registries(client, platform));
  const root = resolve(options.dir, options.target);
  const folder = join(root, source.text);
  for (const [platform, offer] of offers) {
    options.onProgress?.({ type: "fetching", subject: `${source.text} for ${platform}`, version });
    const name = `terraform-provider-${source.type}_${version}_${platform}.zip`;
    await withStage(root, async (stage) => {
      const { archive, ofContent } = await unpackOffer(offer, source, stage, client, options.signal);
      await mkdir(folder, { recursive: true });
      await rename(archive, join(folder, name));
      await addEntry(join(folder, `${version}.json`), "archives", { [platform]: { hashes: [ofContent], url: name } });
    });
  }
  await addEntry(join(folder, "index.json"), "versions", { [version]: {} });
  return version;
}

async function addEntry(path: string, field: string, entry: object): Promise<void> {
  const bytes = readIfPresent(path);
  if (!bytes.ok) refuse(`${path} cannot be read.`);
  const earlier = bytes.value && at(parseDocument(bytes.value.toString(), path), field);
  await writeWhole(path, `${JSON.stringify({ [field]: { ...Object(earlier), ...entry } }, null, 2)}\n`);
}
