import type { InputValues } from "@planwalk/engine/internal";
import type { OutputChange, Plan } from "@planwalk/plans/internal";
import { State } from "@planwalk/states";
import { compareStrings, nullValue } from "@planwalk/values/internal";
import { sameValue, toStored } from "../state/stack-state.ts";
import { dependenciesAt } from "../walk/dependencies.ts";
import type { StackInstance, Unexpanded } from "../walk/walk.ts";
import type { Planning } from "./planning.ts";
import type { ComponentPlan, StackPlan } from "./stack-plan.ts";
import { shownTargets } from "./targets.ts";

export interface Round extends Pick<StackPlan, "dropped" | "alreadyGone" | "moves"> {
  readonly root: StackInstance;
  readonly timestamp: Date;
  readonly variables: InputValues;
  readonly unexpanded: readonly Unexpanded[];
}

/** Turns what the walk has recorded into a plan. */
export async function assemblePlan(planning: Planning, round: Round): Promise<StackPlan> {
  const { mode } = planning;
  const { hasErrors } = planning.operation.reporter;
  const components = [...planning.planned.values()].sort((a, b) => compareStrings(a.address.text, b.address.text));
  const unexpanded = round.unexpanded.toSorted((a, b) => compareStrings(a.address, b.address));
  const isComplete = components.every(({ plan }) => plan.complete) && !unexpanded.some(({ defers }) => defers);
  const outputs = await outputChanges(planning, round.root, isComplete);
  const changesOutput = outputs.some(({ action, deferred }) => action !== "no-op" && !deferred);
  const declared = [...round.root.node.variables.values()];
  const valueFor = (name: string) => round.variables.get(name)?.value;
  const root: Plan = {
    ...withoutResources(),
    mode,
    timestamp: round.timestamp,
    run: planning.run,
    targets: shownTargets(planning.targets.map(({ text }) => text)),
    complete: isComplete && !hasErrors,
    errored: hasErrors,
    applyable:
      !hasErrors &&
      (changesOutput || round.dropped.length > 0 || Boolean(round.moves?.length) || components.some(doesSomething)),
    outputs,
    variables: new Map(
      declared.flatMap((one) => (one.ephemeral ? [] : [[one.name, valueFor(one.name) ?? one.default ?? nullValue()]])),
    ),
    applyTimeVariables: declared.flatMap(({ name, ephemeral }) =>
      ephemeral && (valueFor(name)?.kind ?? "null") !== "null" ? name : [],
    ),
  };
  const { dropped, alreadyGone, moves } = round;
  return { root, components, dropped, alreadyGone, moves, unexpanded };
}

/** The parts of a plan that only the components' own plans fill. */
export function withoutResources() {
  return {
    changes: [],
    deferred: [],
    deferredModules: [],
    drift: [],
    checks: [],
    relevantAttributes: [],
    replace: [],
    owedReplacements: [],
    fileDigests: new Map(),
    previousRunState: new State(),
    priorState: new State(),
    schemas: () => undefined,
  };
}

function doesSomething({ action, plan, heldBy }: ComponentPlan): boolean {
  return heldBy === undefined && (plan.applyable || (action !== "update" && action !== "read"));
}

async function outputChanges(
  { state, mode, planned, targets }: Planning,
  root: StackInstance,
  isComplete: boolean,
): Promise<OutputChange[]> {
  if (targets.length > 0 && mode === "destroy") return [];
  const declared = mode === "destroy" ? undefined : root.node.outputs;
  const changes: OutputChange[] = [];
  const blocks = new Set(Array.from(planned.values(), ({ address }) => address.blockText));
  const held = [...planned.values()].flatMap(({ address, heldBy }) => (heldBy === undefined ? [] : address.blockText));
  for (const name of [...new Set([...state.outputs.keys(), ...(declared?.keys() ?? [])])].sort(compareStrings)) {
    const stored = state.outputs.get(name);
    const before = { name, before: stored?.value ?? nullValue(), wasSensitive: stored?.sensitive ?? false };
    const output = declared?.get(name);
    if (!output && targets.length === 0) {
      const deferred = mode === "destroy" && !isComplete;
      changes.push({ ...before, action: "delete", after: nullValue(), sensitive: before.wasSensitive, deferred });
    }
    const evaluated = output && (await root.output(output).promise);
    if (!evaluated) continue;
    const next = toStored(evaluated.value);
    const { isWhollyKnown } = next.value;
    const action = !stored ? "create" : isWhollyKnown && sameValue(stored, next) ? "no-op" : "update";
    // Refreshing creates nothing, so what is unknown now will be unknown after it too.
    const behind =
      held.length + targets.length > 0 ? await dependenciesAt(root.position, [output.expression]) : undefined;
    if (targets.length > 0 && ![...(behind ?? [])].every((block) => blocks.has(block))) continue;
    const deferred =
      evaluated.wait !== undefined ||
      held.some((block) => behind?.has(block)) ||
      (mode === "refresh-only" && !isWhollyKnown);
    changes.push({ ...before, action, after: next.value, sensitive: next.sensitive, deferred });
  }
  return changes;
}
