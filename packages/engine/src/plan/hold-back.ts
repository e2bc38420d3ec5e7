import { type Cause, joinWaits, type Wait, waitBecause } from "@planwalk/deferring";
import { warning } from "@planwalk/diagnostics";
import { type Change, isReplace } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import { reachable } from "../graph/algorithms.ts";
import type { Vertex } from "../graph/vertex.ts";
import { addTo, groupedBy } from "../multimap.ts";
import { type DeferredObject, deferredObjects } from "../order/deferred-objects.ts";
import { StepsByBlock } from "../order/destroy-order.ts";
import type { ChangeStep, Step } from "../order/step.ts";
import { buildStepGraph, storedObjectIn } from "../order/step-graph.ts";
import type { Run } from "../run/run.ts";
import type { Planning } from "./planning.ts";

/**
 * Nothing is destroyed under an object that still uses it (D10): such a destroy is deferred too, with every step that is
 * ordered after it. Also finds a cycle in the order of apply. Returns the declarations that it has held back.
 */
export function protectDeferredObjects(
  { ledger, delays, mode }: Planning,
  run: Run,
  scope: ReadonlySet<Vertex>,
): Set<Vertex> {
  const destroys = [...ledger.changes].some(({ action }) => action === "delete" || isReplace(action));
  const steps = destroys
    ? run.take(buildStepGraph(run.program, { mode, changes: ledger.changes, priorState: ledger.prior, scope }))
    : undefined;
  const users = steps ? deferredObjects(ledger.deferrals.changes(), ledger.prior) : [];
  if (!steps || users.length === 0) return new Set();

  const graph = indexSteps(steps);
  const awaitedSteps = (cause: Cause) => delays.awaitedBy(cause).flatMap(({ text }) => graph.applying.get(text) ?? []);
  const neededBy = memoised((cause: Cause) => reachable<Step>(awaitedSteps(cause), (step) => step.needs));
  const causes = [...new Set(users.flatMap((user) => user.causes))];
  let result = holdBack(graph, users, ledger.prior, (user, step) =>
    user.causes.some((cause) => neededBy(cause).has(step)),
  );
  // Two deferrals may each hold back what the other waits for. Then no cause may be held at all.
  if (causes.every((cause) => awaitedSteps(cause).some((step) => result.held.has(step)))) {
    result = holdBack(graph, users, ledger.prior, (_user, step) => causes.some((cause) => neededBy(cause).has(step)));
  }

  const vertices = new Set<Vertex>();
  const waitFor = memoised(
    (held: readonly Cause[]): Wait => joinWaits(held.map((cause) => waitBecause(cause))) ?? { upstream: [] },
  );
  for (const [{ work }, heldBy] of result.held) {
    if (work.kind === "evaluate") vertices.add(work.vertex);
    else if (work.kind !== "join" && ledger.changes.has(work.change)) ledger.holdBack(work.change, waitFor(heldBy));
  }
  for (const [change, user] of result.goingAhead)
    if (ledger.changes.has(change)) run.report([goingAhead(run, change, user)]);
  return vertices;
}

interface IndexedSteps {
  readonly destroying: StepsByBlock;
  readonly applying: ReadonlyMap<string, ChangeStep[]>;
  /** What is ordered after a step, and the other half of its replacement. */
  readonly followers: ReadonlyMap<Step, Step[]>;
}

function indexSteps(steps: readonly Step[]): IndexedSteps {
  const ofKind = (kind: "apply" | "destroy") => steps.filter((step): step is ChangeStep => step.work.kind === kind);
  const applying = groupedBy(ofKind("apply"), ({ work }) => work.change.address.text);
  const followers = new Map<Step, Step[]>();
  for (const step of steps) for (const need of step.needs) addTo(followers, need, step);
  for (const step of ofKind("destroy")) {
    const [create] = isReplace(step.work.change.action) ? (applying.get(step.work.change.address.text) ?? []) : [];
    if (create) addTo(followers, step, create);
    if (create) addTo(followers, create, step);
  }
  return { destroying: new StepsByBlock(ofKind("destroy")), applying, followers };
}

/** `resolves` tells whether a step must be applied before the user's own deferral can end. Holding one would be for ever. */
function holdBack(
  graph: IndexedSteps,
  first: readonly DeferredObject[],
  state: State,
  resolves: (user: DeferredObject, step: Step) => boolean,
) {
  const held = new Map<Step, readonly Cause[]>();
  const goingAhead = new Map<Change, DeferredObject>();
  const seen = new Map<readonly ChangeStep[], Set<readonly Cause[]>>();
  const users = [...first];
  for (const user of users) {
    const isResolving = (step: Step) => {
      if (step.work.kind !== "destroy") return resolves(user, step);
      const [create] = isReplace(step.work.change.action)
        ? (graph.applying.get(step.work.change.address.text) ?? [])
        : [];
      return create !== undefined && resolves(user, create);
    };
    for (const dependency of user.dependencies) {
      const destroys = graph.destroying.concerning(dependency, user.address);
      if (!destroys || seen.get(destroys)?.has(user.causes)) continue;
      seen.set(destroys, (seen.get(destroys) ?? new Set<readonly Cause[]>()).add(user.causes));

      for (const step of destroys) if (isResolving(step)) goingAhead.set(step.work.change, user);
      const isFree = (step: Step) => !held.has(step) && !isResolving(step);
      for (const step of reachable<Step>(destroys.filter(isFree), (from) =>
        (graph.followers.get(from) ?? []).filter(isFree),
      )) {
        held.set(step, user.causes);
        const change = "change" in step.work ? step.work.change : undefined;
        const object = change && storedObjectIn(state, change);
        if (change && object)
          users.push({ address: change.address, dependencies: object.dependencies, causes: user.causes });
      }
    }
  }
  return { held, goingAhead };
}

function goingAhead(run: Run, { address, action }: Change, user: DeferredObject) {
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

function memoised<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    const result = results.get(key) ?? compute(key);
    results.set(key, result);
    return result;
  };
}
