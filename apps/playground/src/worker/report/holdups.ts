import type { Cause } from "@planwalk/deferring";
import { addTo } from "@planwalk/engine/internal";
import { nameOf } from "@planwalk/page/report/instances.ts";
import { emptyDeferredModules, type Plan } from "@planwalk/plans/internal";
import type { Holdup } from "../../messages.ts";
import { excerpt } from "./excerpt.ts";
import { placeOf } from "./problems.ts";

const PARTS: Record<Cause["kind"], string> = {
  count: "count",
  for_each: "for_each",
  enabled: "enabled",
  provider_config: "configuration",
  import_id: "import id",
  provider: "provider",
  external: "result",
  failure: "plan",
  drift: "stored object",
};

/** The root causes of a plan's deferrals, each with what waits for it. */
export function holdupsOf(plan: Plan): Holdup[] {
  const waitingFor = new Map<Cause, string[]>();
  const deferred = [
    ...plan.deferred.map(({ change, causes }) => ({ name: nameOf(change), causes })),
    ...emptyDeferredModules(plan).map(({ address, causes }) => ({ name: address.text, causes })),
  ];
  for (const { name, causes } of deferred) for (const cause of causes) addTo(waitingFor, cause, name);
  return Array.from(waitingFor, ([{ kind, subject, unknowns, range }, waiting]) => ({
    subject,
    part: PARTS[kind],
    unknowns: excerpt(unknowns, 3),
    place: range && placeOf(range),
    waiting: excerpt(waiting, 8),
  })).sort((a, b) => (a.place?.start ?? 0) - (b.place?.start ?? 0));
}
