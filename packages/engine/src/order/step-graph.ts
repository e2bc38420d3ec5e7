import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { type Change, isReplace, type Plan } from "@planwalk/plans";
import type { State, StoredObject } from "@planwalk/states";
import { components, cycleThrough, reachable } from "../graph/algorithms.ts";
import { needsOf } from "../graph/config-graph.ts";
import type { Vertex } from "../graph/vertex.ts";
import { groupedBy } from "../multimap.ts";
import type { Program } from "../program/program.ts";
import { orderDestroys, type WeakEdge } from "./destroy-order.ts";
import { orderByReferences, orderChecksLast } from "./reference-order.ts";
import { type ChangeStep, describeStep, type Step, Steps } from "./step.ts";

export interface StepGraphInput {
  readonly mode: Plan["mode"];
  readonly changes: Iterable<Change>;
  readonly priorState: State;
  /** What planning evaluated. */
  readonly scope: Iterable<Vertex>;
  /** Replacements whose old object must stay, deposed, because something deferred still uses it (D10). */
  keepsOldObject?(change: Change): boolean;
}

const stepNeeds = (step: Step) => step.needs;

/** The steps that carry out a plan. They form no cycle, so running them cannot hang. */
export function buildStepGraph(program: Program, input: StepGraphInput): Outcome<readonly Step[]> {
  const { graph } = program;
  const steps = new Steps();
  const applying: ChangeStep[] = [];
  const destroying: ChangeStep[] = [];
  for (const change of input.changes) {
    const { action } = change;
    if (action === "no-op" && change.deposedKey !== undefined) continue;
    if (action === "forget" || (change.address.resource.mode === "data" && action === "delete"))
      steps.add({ kind: "forget", change });
    else if (action === "delete") destroying.push(steps.add({ kind: "destroy", change }));
    else applying.push(steps.add({ kind: "apply", change }));
    const isKept = action === "create-then-delete" && input.keepsOldObject?.(change);
    if (isReplace(action) && !isKept) destroying.push(steps.add({ kind: "destroy", change }));
  }

  const providerOf = ({ provider }: Change) => graph.vertexOf(provider.text);
  const isFullDestroy = input.mode === "destroy";
  if (!isFullDestroy) {
    const byBlock = groupedBy(applying, ({ work }) => work.change.address.configText);
    const blocks = [...byBlock.keys()].flatMap((address) => program.blocks.get(address) ?? []);
    const used = [
      ...blocks.map(({ named }) => graph.vertexOf(named)),
      ...destroying.map(({ work }) => providerOf(work.change)),
    ];
    const starts = orderByReferences(
      steps,
      reachable([...input.scope, ...used.filter((vertex) => vertex !== undefined)], needsOf),
      byBlock,
    );
    orderChecksLast(steps, starts, applying);
    for (const { work, needs } of destroying) {
      const provider = providerOf(work.change);
      const start = provider && starts.get(provider);
      if (start) needs.push(start);
    }
  }

  const storedObjectOf = (change: Change) => storedObjectIn(input.priorState, change);
  const weak = orderDestroys(steps, {
    destroying,
    changing: applying.filter(({ work }) => work.change.action !== "no-op"),
    storedObjectOf,
    // What a provider's configuration needs must outlive that provider's objects.
    dependenciesOf: (change) =>
      [
        ...(storedObjectOf(change)?.dependencies ?? []),
        ...(isFullDestroy ? graph.dependenciesOf(providerOf(change)) : []),
      ].filter((block) => block !== change.address.configText),
    isFullDestroy,
  });
  return destroying.length === 0 ? ok(steps.all) : withoutCycles(steps.all, weak);
}

export function storedObjectIn(
  state: State,
  { address, deposedKey }: Pick<Change, "address" | "deposedKey">,
): StoredObject | undefined {
  const instance = state.instance(address);
  return deposedKey === undefined ? instance?.current : instance?.deposed.get(deposedKey);
}

function withoutCycles(steps: readonly Step[], weak: readonly WeakEdge[]): Outcome<readonly Step[]> {
  const findCycles = () => components(steps, stepNeeds).filter((members) => members.length > 1);
  let cycles = findCycles();
  for (const rank of [0, 1]) {
    if (cycles.length === 0) break;
    const cycleOf = new Map(cycles.flatMap((members) => members.map((member) => [member, members] as const)));
    for (const { from, to } of weak.filter((edge) => edge.rank === rank && cycleOf.has(edge.from))) {
      if (cycleOf.get(from) === cycleOf.get(to)) from.needs.splice(from.needs.indexOf(to), 1);
    }
    cycles = findCycles();
  }
  return cycles.length === 0 ? ok(steps) : failed(cycles.flatMap(([first]) => (first ? [cycleError(first)] : [])));
}

function cycleError(start: Step) {
  const chain = cycleThrough(start, stepNeeds).flatMap((step) => describeStep(step) ?? []);
  return error(
    "The changes cannot be put in order",
    `Each of these must wait for the next, and the last for the first:\n  ${chain.join("\n  ")}`,
  );
}
