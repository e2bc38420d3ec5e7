import { failed, type Outcome, ok } from "@planwalk/diagnostics";
import { memoised, needsOf, reachable, type Vertex } from "@planwalk/eval/internal";
import { type Change, isReplace, type Plan } from "@planwalk/plans/internal";
import { groupedBy } from "../basics/multimap.ts";
import { storedObjectIn } from "../basics/stored-object.ts";
import type { Program } from "../program/program.ts";
import { orderChecksLast } from "./checks-last.ts";
import { addWithoutCycles } from "./cycles.ts";
import { dependencyReader } from "./dependencies.ts";
import { type Destroys, edgesOfDestroys } from "./destroy-order.ts";
import { firmnessOf } from "./firmness.ts";
import { lateDestroys } from "./late-destroys.ts";
import { orderNewUsers } from "./new-users.ts";
import { orderByReferences } from "./reference-order.ts";
import { addressOf, type ChangeStep, type Step, Steps } from "./step.ts";
import { orderBySuccessors } from "./successor-order.ts";

export interface StepGraphInput extends Pick<Plan, "mode" | "priorState" | "previousRunState"> {
  readonly changes: Iterable<Change>;
  /** What planning evaluated. */
  readonly scope: Iterable<Vertex>;
  /** Replacements whose old object is not destroyed in this round. */
  readonly keepingOldObject?: ReadonlySet<Change>;
}

interface Draft {
  readonly steps: Steps;
  readonly applying: ChangeStep[];
  readonly destroying: ChangeStep[];
}

/** The steps that carry out a plan. They form no cycle, so running them cannot hang. */
export function stepsToApply(program: Program, input: StepGraphInput): Outcome<readonly Step[]> {
  const { steps, destroys, cycles } = orderSteps(program, input);
  if (cycles.length > 0) return failed(cycles);
  if (destroys) orderNewUsers(program, steps, destroys);
  return ok(steps.all);
}

/** The same steps, in only the order that holds across rounds: a new user need not wait for a destroy that is put off. */
export function stepsInFirmOrder(program: Program, input: StepGraphInput): Outcome<readonly Step[]> {
  const { steps, cycles } = orderSteps(program, input);
  return cycles.length > 0 ? failed(cycles) : ok(steps.all);
}

function orderSteps(program: Program, input: StepGraphInput) {
  const draft = stepsOfChanges(input);
  const { steps } = draft;
  if (input.mode !== "destroy") orderByConfiguration(program, input, draft);
  if (draft.destroying.length === 0) return { steps, cycles: [] };
  const destroys = destroysOf(program, input, draft);
  const edges = [...orderBySuccessors(destroys), ...edgesOfDestroys(steps, destroys)];
  return { steps, destroys, cycles: addWithoutCycles(steps.all, edges, (edge) => firmnessOf(program, input, edge)) };
}

function stepsOfChanges({ changes, keepingOldObject }: StepGraphInput): Draft {
  const draft: Draft = { steps: new Steps(), applying: [], destroying: [] };
  const { steps, applying, destroying } = draft;
  for (const change of changes) {
    const { action } = change;
    if (action === "no-op" && change.deposedKey !== undefined) continue;
    if (action === "forget" || (change.address.resource.mode === "data" && action === "delete"))
      steps.add({ kind: "forget", change });
    else if (action === "delete") destroying.push(steps.add({ kind: "destroy", change }));
    else applying.push(steps.add({ kind: "apply", change }));
    if (isReplace(action) && !keepingOldObject?.has(change)) destroying.push(steps.add({ kind: "destroy", change }));
  }
  return draft;
}

/** Of the configuration, a destroy needs only its provider. */
function orderByConfiguration(program: Program, { scope }: StepGraphInput, draft: Draft): void {
  const { graph } = program;
  const { steps, applying, destroying } = draft;
  const providerOf = ({ work }: ChangeStep) => graph.vertexOf(work.change.provider.text);
  const byBlock = groupedBy(applying, (step) => addressOf(step).configText);
  const blocks = [...byBlock.keys()].flatMap((address) => program.blocks.get(address) ?? []);
  const used = [...blocks.map(({ named }) => graph.vertexOf(named)), ...destroying.map(providerOf)];
  const evaluated = reachable([...scope, ...used.filter((vertex) => vertex !== undefined)], needsOf);

  const starts = orderByReferences(steps, evaluated, byBlock);
  orderChecksLast(steps, starts, applying);
  for (const step of destroying) {
    const provider = providerOf(step);
    const start = provider && starts.get(provider);
    if (start) step.needs.push(start);
  }
}

function destroysOf(program: Program, input: StepGraphInput, { applying, destroying }: Draft): Destroys {
  const { graph } = program;
  const read = dependencyReader(program);
  const dependenciesOf = memoised((change: Change) => {
    // What a provider's configuration needs must outlive that provider's objects.
    const ofProvider = input.mode === "destroy" ? graph.dependenciesOf(graph.vertexOf(change.provider.text)) : [];
    return read(change, [...(storedObjectIn(input.priorState, change)?.dependencies ?? []), ...ofProvider]);
  });
  const late = lateDestroys(destroying, input.priorState, dependenciesOf);
  return {
    early: destroying.filter((step) => !late.has(step)),
    late: [...late],
    changing: applying.filter(({ work }) => work.change.action !== "no-op"),
    dependenciesOf,
  };
}
