import type { Outcome } from "@planwalk/diagnostics";
import type { OrFailed } from "@planwalk/diagnostics/internal";
import { type Desired, type Planned, planInstance } from "@planwalk/lifecycle/internal";
import type { Instance } from "../walk/instance.ts";
import type { Planning } from "./planning.ts";
import { type Prior, refreshedFrom } from "./prior-object.ts";

/** An object to plan from, with its plan if that is made already. */
export type Examined = Prior & { readonly planned?: Outcome<Planned> };

/**
 * Rule: with a minimal refresh, an object that the state shows to need no change is not read. Any other is read and planned
 * again, and so is one that was stored in an older form, which an upgrade alone may leave incomplete.
 */
export async function readIfChanging(
  planning: Planning,
  instance: Instance,
  desired: Desired,
  prior: Prior,
): Promise<OrFailed<Examined>> {
  const { ledger } = planning;
  const { subject, site, provider } = instance;
  const { previous } = prior;
  if (!previous) return prior;
  const planned =
    !prior.wasOutdated && !planning.readiness(provider).unready && (await planInstance(subject, desired, previous));
  if (!planned || !planned.ok || planned.value.deferred || planned.value.change.action !== "no-op")
    return refreshedFrom(site.reporter, planning, instance, previous);
  ledger.unread++;
  return { ...prior, planned };
}
