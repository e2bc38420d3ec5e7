import { realpathSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import type { StateStore } from "@planwalk/backends";
import type { SavedPlan } from "@planwalk/plans";
import type { Operation } from "../operation.ts";
import type { Versions } from "../workdir/providers.ts";

type Addresses = readonly string[] | undefined;
type Descent = Pick<SavedPlan, "lineage" | "serial">;

/** A file goes by its path from the project too, since a plan may be applied in another checkout. */
export function addressesOf(dir: string, { address }: StateStore): Addresses {
  if (address === undefined) return undefined;
  return isAbsolute(address) ? [relative(realpathSync(dir), address), address] : [address];
}

/** An empty state has no lineage, so only its place tells it from another. */
export function checkStateAddress(op: Operation, planned: Addresses, current: Addresses): void {
  if (!planned || !current || planned.some((address) => current.includes(address))) return;
  op.fail(
    "The plan is for another state",
    `It was made for ${planned[0]}, but this folder uses ${current[0]}. Run init with the backend that it was made for, or plan again.`,
  );
}

export function checkFreshness(op: Operation, planned: Descent, stored: Descent | undefined): void {
  if (stored && planned.lineage !== undefined && stored.lineage !== planned.lineage)
    op.fail("The plan is for another state", "It was made from a state of another lineage. Plan again.");
  if (stored?.lineage !== planned.lineage || (stored?.serial ?? 0) !== planned.serial)
    op.fail("The plan is stale", "The state has changed since the plan was made. Plan again.");
}

export function checkProviders(op: Operation, planned: Versions, installed: Versions): void {
  for (const [source, version] of Object.entries(planned)) {
    if (installed[source] === undefined || installed[source] === version) continue;
    const detail = `The plan was made with ${source} ${version}, but ${installed[source]} is installed. Plan again.`;
    op.fail("The plan is for other providers", detail);
  }
}
