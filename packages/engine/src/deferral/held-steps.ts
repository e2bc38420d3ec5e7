import type { Cause } from "@planwalk/deferring";
import { memoised, reachable } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import type { Step } from "../order/step.ts";
import type { StepIndex } from "./step-index.ts";

/** A change that is not made in this round, and what it waits for. */
export interface Waiter {
  readonly change: Change;
  readonly causes: readonly Cause[];
}

/** One reason for which steps must wait with a deferred change. */
export interface HoldingRule {
  /** Giving the same list again spares judging it again. */
  stepsFor(deferred: Change): Iterable<readonly Step[]>;
}

export interface Holding {
  readonly index: StepIndex;
  readonly waiters: readonly Waiter[];
  readonly rules: readonly HoldingRule[];
}

/** With the causes that each now waits for. */
export type HeldSteps = ReadonlyMap<Step, readonly Cause[]>;

/** Whether a step comes before what the causes wait for, so that it would be held for ever. */
export type IsAwaited = (causes: readonly Cause[], step: Step) => boolean;

/** Rule: a step is held with all that follows it, and what is held is deferred in its turn. */
export function heldSteps({ index, waiters: first, rules }: Holding, isAwaited: IsAwaited): HeldSteps {
  const held = new Map<Step, readonly Cause[]>();
  const judgedFor = memoised((_steps: readonly Step[]) => new Set<readonly Cause[]>());
  const waiters = [...first];
  for (const { change, causes } of waiters) {
    const canBeHeld = (step: Step) => {
      const awaited = stepThatMatters(index, step);
      return !held.has(step) && !(awaited && isAwaited(causes, awaited));
    };
    for (const rule of rules) {
      for (const steps of rule.stepsFor(change)) {
        if (judgedFor(steps).has(causes)) continue;
        judgedFor(steps).add(causes);
        for (const step of reachable(steps.filter(canBeHeld), (one) => index.followersOf(one).filter(canBeHeld))) {
          held.set(step, causes);
          const { work } = step;
          if (work.kind === "apply") waiters.push({ change: work.change, causes });
          if (work.kind === "destroy") waiters.push({ change: { ...work.change, action: "delete" }, causes });
        }
      }
    }
  }
  return held;
}

/** A destroy makes nothing known, so it can always wait, unless it makes room for a create that cannot. */
function stepThatMatters(index: StepIndex, step: Step): Step | undefined {
  if (step.work.kind !== "destroy") return step;
  return step.work.change.action === "delete-then-create" ? index.createReplacing(step) : undefined;
}
