import { realpathSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import type { StateStore } from "@planwalk/backends";
import type { SavedPlan } from "@planwalk/plans";
import type { Job } from "../job.ts";
import type { Site } from "../site/site.ts";

/** A file goes by its path from the project too, since a plan may be applied in another checkout. */
export function addressesOf(site: Site, { address }: StateStore): readonly string[] | undefined {
  if (address === undefined) return undefined;
  return isAbsolute(address) ? [relative(realpathSync(site.dir), address), address] : [address];
}

/** An empty state has no lineage, so only its place tells it from another. */
export function checkStateAddress(
  job: Job,
  site: Site,
  plan: Pick<SavedPlan, "stateAddresses">,
  store: StateStore,
): void {
  const [planned, current] = [plan.stateAddresses, addressesOf(site, store)];
  if (!planned || !current || planned.some((address) => current.includes(address))) return;
  job.fail(
    "The plan is for another state",
    `It was made for ${planned[0]}, but this folder uses ${current[0]}. Run init with the backend that it was made for, or plan again.`,
  );
}
