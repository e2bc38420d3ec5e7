import { failed, type Outcome, ok } from "@planwalk/diagnostics";
import { needsOf, reachable, type Vertex } from "@planwalk/eval/internal";
import { type Change, isReplace, type Plan } from "@planwalk/plans/internal";
import { groupedBy } from "../basics/multimap.ts";
import { storedObjectIn } from "../basics/stored-object.ts";
import type { Program } from "../program/program.ts";
import { orderChecksLast } from "./checks-last.ts";
import { addWithoutCycles } from "./cycles.ts";
import { dependencyReader } from "./dependencies.ts";
import { type Destroys, edgesOfDestroys, edgesOfRefreshes, type StoredEdge } from "./destroy-order.ts";
import { Firmness, firmnessOf } from "./firmness.ts";
import { edgesOfInvocations, orderInvocations } from "./invocation-order.ts";
import { lateDestroys } from "./late-destroys.ts";
import { orderNewUsers } from "./new-users.ts";
import { orderByReferences } from "./reference-order.ts";
import { addressOf, type ChangeStep, type Step, Steps } from "./step.ts";
import { orderBySuccessors } from "./successor-order.ts";

export interface StepGraphInput
  extends Pick<Plan, "mode" | "priorState" | "previousRunState" | "retiredProviders" | "invocations"> {
  readonly changes: Iterable<Change>;
  /** What planning evaluated. */
  readonly scope: Iterable<Vertex>;
}

interface Draft {
  readonly steps: Steps;
  readonly applying: ChangeStep[];
  readonly destroying: ChangeStep[];
  readonly refreshing: ChangeStep[];
  readonly forgettingData: ChangeStep[];
}

/** The steps that carry out a plan. They form no cycle, so running them cannot hang. */
export function stepsToApply(program: Program, input: StepGraphInput): Outcome<readonly Step[]> {
  const { steps, refreshing, destroys, cycles } = orderSteps(program, input);
  if (cycles.length > 0) return failed(cycles);
  if (!destroys) return ok(steps.all);
  // The destroys that must come before a provider can be configured cannot wait for its refreshes.
  if (refreshing.length > 0)
    addWithoutCycles(steps.all, edgesOfRefreshes(steps, refreshing, destroys), () => Firmness.newReference);
  orderNewUsers(program, steps, destroys);
  return ok(steps.all);
}

/** The same steps, in only the order that holds across rounds: a new user need not wait for a destroy that is put off. */
export function stepsInFirmOrder(program: Program, input: StepGraphInput): Outcome<readonly Step[]> {
  const { steps, cycles } = orderSteps(program, input);
  return cycles.length > 0 ? failed(cycles) : ok(steps.all);
}

function orderSteps(program: Program, input: StepGraphInput) {
  const draft = stepsOfChanges(input);
  const { steps, refreshing } = draft;
  if (input.mode !== "destroy") orderByConfiguration(program, input, draft);
  if (draft.destroying.length === 0) return { steps, refreshing, cycles: [] };
  const destroys = destroysOf(program, input, draft);
  const alone = (edge: StoredEdge) => ({ ...edge, parts: () => [edge] });
  const edges = [...orderBySuccessors(destroys).map(alone), ...edgesOfDestroys(steps, destroys)];
  const cycles = addWithoutCycles(steps.all, edges, (edge) => firmnessOf(program, input, edge));
  // These come last and never give way, so that a contradiction is an error and costs no other edge.
  const ofInvocations = cycles.length === 0 ? edgesOfInvocations(destroys).map(alone) : [];
  if (ofInvocations.length > 0) cycles.push(...addWithoutCycles(steps.all, ofInvocations, () => Firmness.pastUse));
  return { steps, refreshing, destroys, cycles };
}

function stepsOfChanges({ changes }: StepGraphInput): Draft {
  const draft: Draft = { steps: new Steps(), applying: [], destroying: [], refreshing: [], forgettingData: [] };
  const { steps, applying, destroying, refreshing, forgettingData } = draft;
  for (const change of changes) {
    const { action } = change;
    if (action === "no-op" && change.deposedKey !== undefined) continue;
    const refresh = change.isUnverified ? steps.add({ kind: "refresh", change }) : undefined;
    if (refresh) refreshing.push(refresh);
    const add = (kind: "apply" | "destroy") => steps.add({ kind, change }, refresh ? [refresh] : []);
    if (action === "forget") steps.add({ kind: "forget", change });
    else if (action !== "delete") applying.push(add("apply"));
    else if (change.address.resource.mode === "data") forgettingData.push(steps.add({ kind: "forget", change }));
    else destroying.push(add("destroy"));
    if (action === "create-then-forget") steps.add({ kind: "forget", change }, applying.slice(-1));
    else if (isReplace(action) && !change.keepsOldObject) destroying.push(add("destroy"));
  }
  return draft;
}

/** Of the configuration, a destroy and a refresh need only their provider. */
function orderByConfiguration(
  program: Program,
  { scope, retiredProviders = [], invocations = [] }: StepGraphInput,
  draft: Draft,
): void {
  const { graph } = program;
  const { steps, applying, destroying, refreshing, forgettingData } = draft;
  const providerOf = ({ work: { change } }: ChangeStep) =>
    retiredProviders.includes(change.provider.text) ? undefined : graph.vertexOf(change.provider.text);
  const byBlock = groupedBy(applying, (step) => addressOf(step).configText);
  const blocks = [...byBlock.keys()].flatMap((address) => program.blocks.get(address) ?? []);
  const invoking = invocations.filter(({ isDeferred }) => !isDeferred);
  const used = [
    ...invoking.map(({ address }) => graph.vertexOf(address.configText)),
    ...blocks.map(({ named }) => graph.vertexOf(named)),
    ...destroying.map(providerOf),
  ];
  const planned = new Set([...scope, ...used.filter((vertex) => vertex !== undefined)]);
  const evaluated = reachable(planned, (vertex) => (planned.has(vertex) || !isStored(vertex) ? needsOf(vertex) : []));
  const starts = orderByReferences(steps, evaluated, byBlock);
  orderInvocations(steps, invoking, applying, (name) => {
    const vertex = graph.vertexOf(name);
    return vertex && starts.get(vertex);
  });
  orderChecksLast(steps, starts, applying);
  for (const step of [...destroying, ...refreshing]) {
    const provider = providerOf(step);
    const start = provider && starts.get(provider);
    if (start) step.needs.push(start);
  }
  // If a destroy fails, the next plan configures its retired provider from these again.
  for (const step of forgettingData) step.needs.push(steps.join("all destroys"));
  for (const step of destroying) steps.findJoin("all destroys")?.needs.push(step);
}

/** One that the plan has left alone answers from the state, and needs nothing. */
function isStored(vertex: Vertex): boolean {
  return vertex.kind === "resource" && vertex.block.resource.name.mode !== "ephemeral";
}

function destroysOf(program: Program, input: StepGraphInput, { applying, destroying }: Draft): Destroys {
  const { graph } = program;
  const read = dependencyReader(program);
  const dependenciesOf = (change: Change) => {
    // What a provider's configuration needs must outlive that provider's objects.
    const isRetired = input.mode === "destroy" || input.retiredProviders?.includes(change.provider.text);
    const ofProvider = isRetired ? graph.dependenciesOf(graph.vertexOf(change.provider.text)) : [];
    return read(change, [...(storedObjectIn(input.priorState, change)?.dependencies ?? []), ...ofProvider]);
  };
  const late = lateDestroys(destroying, input.priorState, dependenciesOf);
  return {
    early: destroying.filter((step) => !late.has(step)),
    late: [...late],
    changing: applying.filter(({ work }) => work.change.action !== "no-op"),
    dependenciesOf,
  };
}
