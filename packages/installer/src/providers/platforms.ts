// What locking and mirroring share: the packages of one version of each provider, for several platforms.
import { BUILTIN_PROVIDER } from "@planwalk/addrs/internal";
import type { ProviderRequirement } from "@planwalk/configs/internal";
import { type Outcome, ok } from "@planwalk/diagnostics/internal";
import type { InstallOptions } from "../options.ts";
import { refuse } from "../refusal.ts";
import type { Lock } from "./lock-file.ts";
import { checkLockedVersion } from "./obtain.ts";
import { currentPlatform } from "./package.ts";
import { selectVersion } from "./select.ts";
import type { Offer, Origin } from "./sources/origin.ts";

export interface PlatformOptions extends InstallOptions {
  readonly requirements: readonly ProviderRequirement[];
  /** Such as `linux_amd64`. By default this machine's. */
  readonly platforms?: readonly string[];
}

export interface Release {
  readonly version: string;
  /** By platform. */
  readonly offers: ReadonlyMap<string, Offer>;
}

/** Works on all providers side by side, as an installation does, and gives the results by source once all have ended. */
export async function forEachPackaged<T>(
  { requirements }: PlatformOptions,
  work: (requirement: ProviderRequirement) => Promise<Outcome<T>>,
): Promise<Outcome<Map<string, T>>> {
  const packaged = requirements.filter(({ source }) => source.text !== BUILTIN_PROVIDER.text);
  const outcomes = await Promise.all(packaged.map(async (one) => [one.source.text, await work(one)] as const));
  const results = new Map<string, T>();
  for (const [source, outcome] of outcomes) {
    if (!outcome.ok) return outcome;
    results.set(source, outcome.value);
  }
  return ok(results);
}

/** The locked version, or else the newest that will do. It must have a package for every platform. */
export async function releaseOf(
  requirement: ProviderRequirement,
  lock: Lock | undefined,
  { platforms = [] }: PlatformOptions,
  originFor: (platform: string) => Origin,
): Promise<Release> {
  const wrong = platforms.find((platform) => !/^[a-z\d]+_[a-z\d]+$/.test(platform));
  if (wrong !== undefined) refuse(`"${wrong}" is not a platform, such as linux_amd64.`);
  if (lock) checkLockedVersion(requirement, lock);
  const [first = currentPlatform(), ...others] = platforms;
  const { version } = await selectVersion(requirement, lock?.version, [originFor(first)], first);
  const offers = new Map<string, Offer>();
  for (const platform of new Set([first, ...others])) {
    const offer = await originFor(platform).offer(requirement.source, version);
    offers.set(platform, offer ?? refuse(`Version ${version} has no package for ${platform}.`));
  }
  return { version, offers };
}
