import type { Cause } from "@planwalk/deferring";
import { memoised, reachable } from "@planwalk/eval/internal";
import type { Step } from "../order/step.ts";
import { awaitedBy } from "./causes.ts";
import { type HeldSteps, type Holding, heldSteps } from "./held-steps.ts";

/** Rule: a deferral never holds a step that it is waiting for, and some deferral must be able to end. */
export function heldUnlessAwaited(holding: Holding): HeldSteps {
  const { index, users } = holding;
  const awaited = (cause: Cause) => awaitedBy(cause).flatMap((address) => index.applying(address));
  const neededBy = memoised((cause: Cause) => reachable<Step>(awaited(cause), (step) => step.needs));
  const isNeeded = (causes: readonly Cause[], step: Step) => causes.some((cause) => neededBy(cause).has(step));

  const held = heldSteps(holding, (user, step) => isNeeded(user.causes, step));
  // Two deferrals may each hold back what the other waits for. Then no cause may be held at all.
  const causes = [...new Set(users.flatMap((user) => user.causes))];
  const isDeadlocked = causes.every((cause) => awaited(cause).some((step) => held.steps.has(step)));
  return isDeadlocked ? heldSteps(holding, (_user, step) => isNeeded(causes, step)) : held;
}
