import type { Cause } from "@planwalk/deferring";
import { memoised, reachable } from "@planwalk/eval/internal";
import type { Step } from "../order/step.ts";
import { awaitedBy } from "./causes.ts";
import { type HeldSteps, type Holding, heldSteps } from "./held-steps.ts";

/** Rule: a deferral never holds a step that it is waiting for, and some deferral must be able to end. */
export function heldUnlessAwaited(holding: Holding): HeldSteps {
  const { index, waiters } = holding;
  const awaited = memoised((cause: Cause) => awaitedBy(cause).flatMap((address) => index.applying(address)));
  const neededBy = memoised((cause: Cause) => reachable<Step>(awaited(cause), (step) => step.needs));
  const held = heldSteps(holding, (causes, step) => causes.some((cause) => neededBy(cause).has(step)));
  const causes = [...new Set(waiters.flatMap((waiter) => waiter.causes))];

  // A provider does not say what it waits for. If nothing else is left to do, it can only be what was held.
  const isIdle = [...index.changing, ...index.destroys].every((step) => held.has(step));
  if (isIdle && causes.some(({ kind }) => kind === "provider")) return heldSteps(holding, () => true);

  // Two deferrals may each hold back what the other waits for. Then no cause may be held at all.
  const awaiting = causes.filter((cause) => awaited(cause).length > 0);
  if (awaiting.length === 0 || !awaiting.every((cause) => awaited(cause).some((step) => held.has(step)))) return held;
  const needed = reachable<Step>(awaiting.flatMap(awaited), (step) => step.needs);
  return heldSteps(holding, (_causes, step) => needed.has(step));
}
