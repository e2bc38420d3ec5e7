import type { InstanceAddress } from "@planwalk/addrs";
import type { Cause, DeferredChange } from "@planwalk/deferring";
import type { Change } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import { followersIn, type Step } from "../order/step.ts";

/** What an apply has left to a later round. */
export interface PutOff {
  readonly changes: readonly DeferredChange<Change>[];
  /** Data sources that planning read with the values of those. */
  readonly staleData: readonly InstanceAddress[];
  /** By their addresses in the configuration. */
  readonly declarations: readonly string[];
}

const NOTHING_PUT_OFF: PutOff = { changes: [], staleData: [], declarations: [] };

/** Rule: if the refresh of an object that was planned from the state finds something else, its step is deferred with all that follows. */
export function putOffAfter(steps: readonly Step[], stale: ReadonlyMap<Step, Cause>, state: State): PutOff {
  if (stale.size === 0) return NOTHING_PUT_OFF;
  const followers = followersIn(steps);
  const causes = new Map(Array.from(stale, ([step, cause]) => [step, [cause]]));
  for (const [step, own] of causes)
    for (const next of followers.get(step) ?? []) if (!causes.has(next)) causes.set(next, own);

  const changes = new Map<Change, DeferredChange<Change>>();
  const declarations = new Set<string>();
  for (const [step, own] of causes) {
    const { work } = step;
    if (work.kind === "evaluate") declarations.add(work.vertex.name);
    if (work.kind === "evaluate" || work.kind === "join" || work.kind === "invoke") continue;
    const { change } = work;
    declarations.add(change.address.configText);
    // Of such a replacement only the old object is left, which the next round finds deposed.
    if ((work.kind === "destroy" && change.action === "create-then-delete") || changes.has(change)) continue;
    changes.set(change, {
      reason: stale.has(step) ? "provider_config_unknown" : "deferred_prereq",
      change,
      causes: own,
    });
  }
  const staleData = [...state.instances()].flatMap(({ address }) =>
    address.resource.mode === "data" && declarations.has(address.configText) ? address : [],
  );
  return { changes: [...changes.values()], staleData, declarations: [...declarations] };
}
