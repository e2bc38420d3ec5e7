import type { Cause, DeferredChange } from "@planwalk/deferring";
import { failed, type Outcome, ok } from "@planwalk/diagnostics";
import { type Change, isReplace, type Plan } from "@planwalk/plans/internal";
import type { EngineOptions } from "../basics/options.ts";
import { stepsInFirmOrder } from "../order/step-graph.ts";
import { loadProgram } from "../program/program.ts";
import { heldSteps } from "./held-steps.ts";
import { destroysSomething, heldBackBy } from "./hold-back.ts";
import { refusal } from "./replaced-under-users.ts";
import { StepIndex } from "./step-index.ts";

/** A deferred object outside the configuration, in a component that reads its outputs. */
export interface OutsideUser {
  readonly address: string;
  readonly causes: readonly Cause[];
  /** Whether it can outlast the replacement of what it uses: through a provider's configuration alone, and unguarded. */
  readonly allowsReplacing: boolean;
  readonly isGuarded: boolean;
}

/**
 * Rule: nothing is destroyed under a deferred object of another component either. For a plan that the deferral awaits, this
 * holds the deletes and keeps the old objects. It also tells whether an object behind an output is replaced.
 */
export async function holdUnder(
  options: EngineOptions,
  plan: Plan,
  user: OutsideUser,
): Promise<Outcome<{ readonly plan: Plan; readonly replacesOutput: boolean }>> {
  const program = await loadProgram(
    options,
    plan.changes.map(({ provider }) => provider),
  );
  if (!program.ok) return program;
  const { graph } = program.value;
  const steps = stepsInFirmOrder(program.value, { ...plan, scope: [] });
  if (!steps.ok) return steps;

  const outputs = graph.vertices.filter(({ kind, module }) => kind === "output" && !module.parent);
  const behindOutputs = new Set(outputs.flatMap((output) => graph.dependenciesOf(output)));
  const replaced = plan.changes.filter(
    ({ action, address }) => isReplace(action) && behindOutputs.has(address.configText),
  );
  const refused = replaced.filter(({ action }) => action === "delete-then-create" && !user.allowsReplacing);
  if (refused.length > 0)
    return failed(refused.map(({ address }) => refusal(program.value, address, user.address, user.isGuarded)));

  const index = new StepIndex(steps.value);
  const waiters = plan.changes.slice(0, 1).map((change) => ({ change, causes: user.causes }));
  const held = heldBackBy(heldSteps({ index, waiters, rules: [{ stepsFor: () => [index.destroys] }] }, () => true));
  const changes = plan.changes
    .filter((change) => !held.changes.has(change))
    .map((change) => (held.oldObjects.has(change) ? { ...change, keepsOldObject: true } : change));
  const deferred = [...plan.deferred, ...Array.from(held.changes.keys(), (change) => heldChange(change, user.causes))];
  const complete = plan.complete && held.changes.size === 0;
  return ok({ plan: { ...plan, changes, deferred, complete }, replacesOutput: replaced.length > 0 });
}

/** The same plan with all of it deferred. It is not to be applied. */
export function holdWhole(plan: Plan, causes: readonly Cause[]): Plan {
  return {
    ...plan,
    complete: false,
    applyable: false,
    changes: [],
    deferred: [...plan.deferred, ...plan.changes.map((change) => heldChange(change, causes))],
    outputs: plan.outputs.map((output) => ({ ...output, deferred: true })),
    owedReplacements: [],
  };
}

function heldChange(change: Change, causes: readonly Cause[]): DeferredChange<Change> {
  return { reason: "deferred_prereq", change, causes, atStake: destroysSomething(change) ? [change.address] : [] };
}
