import { normalConstraints, type ProviderRequirement, satisfiesConstraints } from "@planwalk/configs/internal";
import type { Client } from "../network/client.ts";
import type { InstallOptions } from "../options.ts";
import { refuse } from "../refusal.ts";
import { LOCK_FILE, type Lock } from "./lock-file.ts";
import { currentPlatform, packageDir, providersDir } from "./package.ts";
import { hashUnder, linkIntoProject, placePackage, type Wanted } from "./place.ts";
import { selectVersion } from "./select.ts";
import type { OriginsFor } from "./sources/choose.ts";
import type { Origin } from "./sources/origin.ts";

export interface Installation {
  readonly options: InstallOptions;
  readonly client: Client;
  readonly originsFor: OriginsFor;
}

export interface Obtained {
  readonly lock: Lock;
  readonly notices: readonly string[];
}

/** The hashes to lock, if a package on this machine will do. Only the lock file can vouch for one. */
async function reuse(wanted: Wanted, { options, client }: Installation): Promise<readonly string[] | undefined> {
  const { source, version, hashes } = wanted;
  const { pluginCache, trustsPluginCache } = client.settings;
  const installed = hashes.length > 0 && (await hashUnder(providersDir(options), wanted, options));
  if (installed && hashes.includes(installed)) return hashes;

  if (!pluginCache || (hashes.length === 0 && !trustsPluginCache)) return undefined;
  const cached = await hashUnder(pluginCache, wanted, options);
  if (!cached || !(hashes.includes(cached) || trustsPluginCache)) return undefined;
  await linkIntoProject(packageDir(pluginCache, source, version), wanted, options);
  return [...hashes, cached];
}

async function fetchPackage(wanted: Wanted, origins: readonly Origin[], { options, client }: Installation) {
  const { source, version } = wanted;
  for (const origin of origins) {
    const offer = await origin.offer(source, version);
    if (!offer) continue;
    if (offer.kind !== "folder") options.onProgress?.({ type: "fetching", subject: source.text, version });
    const hash = await placePackage(offer, wanted, options, client);
    const signed = offer.kind === "download" ? offer.signed : undefined;
    options.onProgress?.({ type: "installed", subject: source.text, version, signedBy: signed?.keyId });
    return [...wanted.hashes, hash, ...(signed?.hashes ?? [])];
  }
  return refuse(`Version ${version} has no package for ${currentPlatform()}.`);
}

export function checkLockedVersion({ constraints }: ProviderRequirement, { version }: Lock): void {
  if (satisfiesConstraints(version, [...constraints, version])) return;
  refuse(
    `${LOCK_FILE} holds it at ${version}, which does not meet "${normalConstraints(constraints)}". Run init with -upgrade.`,
  );
}

/** Installs one provider. Nothing is asked of any server when the locked package is on this machine already. */
export async function obtain(
  requirement: ProviderRequirement,
  lock: Lock | undefined,
  installation: Installation,
): Promise<Obtained> {
  const { source } = requirement;
  const constraints = normalConstraints(requirement.constraints);
  const held = installation.options.upgrade ? undefined : lock;
  if (held) checkLockedVersion(requirement, held);
  const atHand = held && (await reuse(held, installation));
  if (atHand) return { lock: { ...held, constraints, hashes: atHand }, notices: [] };

  const { version, origins, notices } = await selectVersion(
    requirement,
    held?.version,
    installation.originsFor(source),
  );
  const wanted = { source, version, hashes: lock?.version === version ? lock.hashes : [] };
  const hashes = (!held && (await reuse(wanted, installation))) || (await fetchPackage(wanted, origins, installation));
  return { lock: { source, version, constraints, hashes }, notices };
}
