import type { Cause } from "@planwalk/deferring";
import { memoised, reachable } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import type { ChangeStep, Step } from "../order/step.ts";
import type { DeferredObject } from "./deferred-objects.ts";
import type { StepIndex } from "./step-index.ts";

export interface Holding {
  readonly index: StepIndex;
  readonly users: readonly DeferredObject[];
  /** The object that stays if a change is held. */
  objectsOf(change: Change, causes: readonly Cause[]): readonly DeferredObject[];
}

export interface HeldSteps {
  /** With the causes that each now waits for. */
  readonly steps: ReadonlyMap<Step, readonly Cause[]>;
  /** Replacements that could not be held, each with an object that uses it. */
  readonly goingAhead: ReadonlyMap<Change, DeferredObject>;
}

/** Whether a step must be applied before the user's deferral can end, so that it would be held for ever. */
type IsAwaited = (user: DeferredObject, step: Step) => boolean;

/** Rule: the destroy of what a deferred object uses is held, with all that follows it. What is held is deferred in turn. */
export function heldSteps({ index, users: first, objectsOf }: Holding, isAwaited: IsAwaited): HeldSteps {
  const steps = new Map<Step, readonly Cause[]>();
  const goingAhead = new Map<Change, DeferredObject>();
  const judgedFor = memoised((_destroys: readonly ChangeStep[]) => new Set<readonly Cause[]>());
  const users = [...first];
  for (const user of users) {
    const goesAhead = (step: Step) => {
      const applying = step.work.kind === "destroy" ? index.createReplacing(step) : step;
      return applying !== undefined && isAwaited(user, applying);
    };
    const canBeHeld = (step: Step) => !steps.has(step) && !goesAhead(step);

    for (const dependency of user.dependencies) {
      const destroys = index.destroying(dependency);
      if (!destroys || judgedFor(destroys).has(user.causes)) continue;
      judgedFor(destroys).add(user.causes);

      for (const step of destroys.filter(goesAhead)) goingAhead.set(step.work.change, user);
      const following = (step: Step) => index.followersOf(step).filter(canBeHeld);
      for (const step of reachable<Step>(destroys.filter(canBeHeld), following)) {
        steps.set(step, user.causes);
        if ("change" in step.work) users.push(...objectsOf(step.work.change, user.causes));
      }
    }
  }
  return { steps, goingAhead };
}
