import { reachable } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import { groupedBy } from "../basics/multimap.ts";
import { storedObjectIn } from "../basics/stored-object.ts";
import type { Dependency } from "./dependencies.ts";
import type { ChangeStep } from "./step.ts";

/**
 * Rule: a destroy is late if its object is or will be deposed, or was stored with `create_before_destroy`. So is the
 * delete of whatever such an object depends on, since that must follow it.
 */
export function lateDestroys(
  destroying: readonly ChangeStep[],
  state: State,
  dependenciesOf: (change: Change) => readonly Dependency[],
): Set<ChangeStep> {
  const isLate = (change: Change) =>
    change.action === "create-then-delete" ||
    change.deposedKey !== undefined ||
    (change.action === "delete" && storedObjectIn(state, change)?.createBeforeDestroy);
  const unreached = groupedBy(
    destroying.filter(({ work }) => work.change.action === "delete"),
    ({ work }) => work.change.address.configText,
  );
  return reachable(
    destroying.filter(({ work }) => isLate(work.change)),
    ({ work }) =>
      dependenciesOf(work.change).flatMap(({ block }) => {
        const steps = unreached.get(block) ?? [];
        unreached.delete(block);
        return steps;
      }),
  );
}
