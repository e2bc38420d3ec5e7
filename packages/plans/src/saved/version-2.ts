import type { Change } from "../change.ts";
import type { Plan } from "../plan.ts";

/**
 * Version 2 left it to the apply to find the old objects that deferred ones still use, and had no run to owe a triggered
 * replacement to. Keeping every old object is safe, as the next round deletes it.
 */
export function fromVersion2(plan: Plan): Plan {
  const keeps = ({ action }: Change) => action === "create-then-delete" && plan.deferred.length > 0;
  return {
    ...plan,
    changes: plan.changes.map((change) => (keeps(change) ? { ...change, keepsOldObject: true } : change)),
    replace: [...plan.replace, ...plan.owedReplacements],
    owedReplacements: [],
  };
}
