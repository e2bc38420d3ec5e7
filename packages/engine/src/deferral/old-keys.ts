import { groupedBy } from "../basics/multimap.ts";
import type { HoldingRule } from "./held-steps.ts";
import type { StepIndex } from "./step-index.ts";

/** Rule: a block's old keys wait for its deferred new ones, so that it is not left empty between the rounds. */
export function oldKeys({ destroys }: StepIndex): HoldingRule {
  const dropped = destroys.filter(
    ({ work }) => work.change.action === "delete" && work.change.deposedKey === undefined,
  );
  const byOwner = groupedBy(dropped, ({ work: { change } }) =>
    change.reason === "delete_because_no_module" ? `in any ${change.address.configText}` : change.address.resourceText,
  );
  return {
    stepsFor: ({ address, action }) =>
      action === "create"
        ? [byOwner.get(address.resourceText), byOwner.get(`in any ${address.configText}`)].filter(
            (steps) => steps !== undefined,
          )
        : [],
  };
}
