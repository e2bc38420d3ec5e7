import { compareVersions, type ProviderRequirement, satisfiesConstraints } from "@planwalk/configs/internal";
import { refuse } from "../refusal.ts";
import { EXACT_VERSION, LOCK_FILE } from "./lock-file.ts";
import { currentPlatform } from "./package.ts";
import type { Origin } from "./sources/origin.ts";

export interface Selection {
  readonly version: string;
  /** Those that list the version, in the order to try them. */
  readonly origins: readonly Origin[];
  readonly notices: readonly string[];
}

const VERSIONS_SHOWN = 10;

/** The locked version if there is one, or else the newest that meets the constraints in any of the origins. */
export async function selectVersion(
  { source, constraints }: ProviderRequirement,
  locked: string | undefined,
  origins: readonly Origin[],
  platform = currentPlatform(),
): Promise<Selection> {
  if (origins.length === 0) refuse("No method in the CLI configuration's provider_installation block includes it.");
  const listings = await Promise.all(origins.map((origin) => origin.list(source)));
  const listed = new Set(listings.flatMap(({ versions }) => versions));
  const all = [...listed].filter((version) => EXACT_VERSION.test(version)).sort(compareVersions);
  if (all.length === 0) {
    refuse(`There is no package of it for ${platform} in ${origins.map(({ name }) => name).join(" or ")}.`);
  }
  const version = all.findLast((version) => (locked ? version === locked : satisfiesConstraints(version, constraints)));
  if (!version) {
    const meets = constraints.length > 0 ? ` that meets "${constraints.join(", ")}"` : "";
    const need = locked ? `${LOCK_FILE} holds it at ${locked}` : `It must be a release${meets}`;
    const which = all.length > VERSIONS_SHOWN ? "newest versions" : "versions";
    refuse(`${need}, but the ${which} at hand are ${all.slice(-VERSIONS_SHOWN).join(", ")}.`);
  }
  return {
    version,
    origins: origins.filter((_, at) => listings[at]?.versions.includes(version)),
    notices: listings.flatMap(({ notices = [] }) => notices),
  };
}
