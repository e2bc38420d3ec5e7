import { type Cause, type Wait, waitBecause } from "@planwalk/deferring";
import { type Diagnostic, type Outcome, ok, warning } from "@planwalk/diagnostics/internal";
import { memoised, type Vertex } from "@planwalk/eval/internal";
import { type Change, isReplace, type Plan } from "@planwalk/plans/internal";
import { dependencyReader } from "../order/dependencies.ts";
import { type StepGraphInput, stepsInFirmOrder } from "../order/step-graph.ts";
import type { Program } from "../program/program.ts";
import { heldUnlessAwaited } from "./awaited-steps.ts";
import { type DeferredObject, deferredObjects } from "./deferred-objects.ts";
import { StepIndex } from "./step-index.ts";

export interface HeldBack {
  readonly changes: ReadonlyMap<Change, Wait>;
  /** The declarations that come after one of those. */
  readonly vertices: ReadonlySet<Vertex>;
}

export const NOTHING_HELD_BACK: HeldBack = { changes: new Map(), vertices: new Set() };

/**
 * Rule: nothing is destroyed under an object that still uses it. Such a destroy is deferred too, with every step that is
 * ordered after it. A cycle in the order of apply is found on the way.
 */
export function holdBack(
  program: Program,
  round: StepGraphInput & Pick<Plan, "changes" | "deferred">,
): Outcome<HeldBack> {
  const { changes, deferred, priorState } = round;
  if (!changes.some(({ action }) => action === "delete" || isReplace(action))) return ok(NOTHING_HELD_BACK);
  const steps = stepsInFirmOrder(program, round);
  const read = dependencyReader(program);
  const users = deferredObjects(deferred, priorState, read);
  if (!steps.ok) return steps;
  if (users.length === 0) return ok(NOTHING_HELD_BACK);

  const held = heldUnlessAwaited({
    index: new StepIndex(steps.value),
    users,
    objectsOf: (change, causes) => deferredObjects([{ change, causes }], priorState, read),
  });
  const waitFor = memoised(
    (causes: readonly Cause[]): Wait => ({ upstream: causes.map((cause) => waitBecause(cause)) }),
  );
  const heldBack = { changes: new Map<Change, Wait>(), vertices: new Set<Vertex>() };
  for (const [{ work }, causes] of held.steps) {
    if (work.kind === "evaluate") heldBack.vertices.add(work.vertex);
    else if (work.kind !== "join" && !heldBack.changes.has(work.change))
      heldBack.changes.set(work.change, waitFor(causes));
  }
  const ahead = [...held.goingAhead].filter(([change]) => !heldBack.changes.has(change));
  return ok(
    heldBack,
    ahead.map(([change, user]) => goingAhead(program, change, user)),
  );
}

function goingAhead({ blocks }: Program, { address, action }: Change, user: DeferredObject): Diagnostic {
  const meanwhile =
    action === "create-then-delete"
      ? "The old object is kept until its dependents have moved to the new one."
      : "Until the next round, that will refer to an object that is gone. Set create_before_destroy to avoid this.";
  const detail = `${address.text} is replaced in this round, because ${user.address.text}, which uses it, is deferred until it has been. ${meanwhile}`;
  return warning("Replaced under a deferred object", detail, blocks.get(address.configText)?.resource.range);
}
