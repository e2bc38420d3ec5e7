import { type Cause, joinWaits, type Wait, waitBecause } from "@planwalk/deferring";
import { type Diagnostic, warning } from "@planwalk/diagnostics";
import { type Change, isReplace } from "@planwalk/plans";
import type { Vertex } from "../graph/vertex.ts";
import { memoised } from "../memoised.ts";
import { heldUnlessAwaited } from "../order/awaited-steps.ts";
import { type DeferredObject, deferredObjects } from "../order/deferred-objects.ts";
import { dependencyReader } from "../order/dependencies.ts";
import type { Held, Holding } from "../order/held-steps.ts";
import { stepsInFirmOrder } from "../order/step-graph.ts";
import { StepIndex } from "../order/step-index.ts";
import type { Run } from "../run/run.ts";
import type { Ledger } from "./ledger.ts";
import type { Planning } from "./planning.ts";

/**
 * Nothing is destroyed under an object that still uses it: such a destroy is deferred too, with every step that is
 * ordered after it. Also finds a cycle in the order of apply. Returns the declarations that it has held back.
 */
export function protectDeferredObjects(
  { ledger, delays, mode }: Planning,
  run: Run,
  scope: ReadonlySet<Vertex>,
): Set<Vertex> {
  const { changes, prior: priorState, previousRun: previousRunState } = ledger;
  if (![...changes].some(({ action }) => action === "delete" || isReplace(action))) return new Set();
  const steps = run.take(stepsInFirmOrder(run.program, { mode, changes, priorState, previousRunState, scope }));
  const read = dependencyReader(run.program);
  const users = deferredObjects(ledger.deferrals.changes(), priorState, read);
  if (!steps || users.length === 0) return new Set();

  const holding: Holding = {
    index: new StepIndex(steps),
    users,
    objectsOf: (change, causes) => deferredObjects([{ change, causes }], priorState, read),
  };
  const held = heldUnlessAwaited(holding, (cause) => delays.awaitedBy(cause));
  deferChanges(ledger, held);
  for (const [change, user] of held.goingAhead) if (changes.has(change)) run.report([goingAhead(run, change, user)]);
  return new Set([...held.steps.keys()].flatMap(({ work }) => (work.kind === "evaluate" ? [work.vertex] : [])));
}

function deferChanges(ledger: Ledger, { steps }: Held): void {
  const waitFor = memoised(
    (causes: readonly Cause[]): Wait => joinWaits(causes.map((cause) => waitBecause(cause))) ?? { upstream: [] },
  );
  for (const [{ work }, causes] of steps)
    if ("change" in work && ledger.changes.has(work.change)) ledger.holdBack(work.change, waitFor(causes));
}

function goingAhead(run: Run, { address, action }: Change, user: DeferredObject): Diagnostic {
  const meanwhile =
    action === "create-then-delete"
      ? "The old object is kept until its dependents have moved to the new one."
      : "Until the next round, that will refer to an object that is gone. Set create_before_destroy to avoid this.";
  const detail = `${address.text} is replaced in this round, because ${user.address.text}, which uses it, is deferred until it has been. ${meanwhile}`;
  return warning(
    "Replaced under a deferred object",
    detail,
    run.program.blocks.get(address.configText)?.resource.range,
  );
}
