import { isAmong } from "@planwalk/deferring/internal";
import type { Change } from "../change.ts";
import type { Plan } from "../plan.ts";

/**
 * Version 2 left it to the apply to find the old objects that deferred ones still use, and had no run to owe a triggered
 * replacement to. Keeping an old object in doubt is safe, as the next round deletes it.
 */
export function fromVersion2(plan: Plan): Plan {
  const isDeferred = isAmong(plan.deferred.map(({ change }) => change.address));
  const isAnyInUse = [...plan.priorState.instances()].some(({ address }) => isDeferred(address));
  const keeps = ({ action }: Change) => action === "create-then-delete" && isAnyInUse;
  return {
    ...plan,
    changes: plan.changes.map((change) => (keeps(change) ? { ...change, keepsOldObject: true } : change)),
    replace: [...plan.replace, ...plan.owedReplacements],
    owedReplacements: [],
  };
}
