import { type Cause, type Wait, waitBecause } from "@planwalk/deferring";
import { type Outcome, ok } from "@planwalk/diagnostics";
import { memoised, type Vertex } from "@planwalk/eval/internal";
import { type Change, destroys, type Plan } from "@planwalk/plans/internal";
import { type StepGraphInput, stepsInFirmOrder } from "../order/step-graph.ts";
import type { Program } from "../program/program.ts";
import { heldUnlessAwaited } from "./awaited-steps.ts";
import { objectsBehind } from "./deferred-objects.ts";
import type { HeldSteps } from "./held-steps.ts";
import { inUse, keptForNewUsers } from "./in-use.ts";
import { oldKeys } from "./old-keys.ts";
import { type Triggers, waitingTriggers } from "./owed-replacements.ts";
import { ephemeralReaders } from "./shared-ephemerals.ts";
import { StepIndex } from "./step-index.ts";

type Round = StepGraphInput & Pick<Plan, "changes" | "deferred">;

export interface HeldBack {
  readonly changes: ReadonlyMap<Change, Wait>;
  /** Replacements that go ahead but for the destroy of their old object. */
  readonly oldObjects: ReadonlySet<Change>;
  /** The declarations that come after one of those. */
  readonly vertices: ReadonlySet<Vertex>;
}

export const NOTHING_HELD_BACK: HeldBack = { changes: new Map(), oldObjects: new Set(), vertices: new Set() };

/** Finds what must wait with the deferred changes, by each rule of holding. A cycle in the order of apply is found on the way. */
export function holdBack(
  program: Program,
  round: Round,
  { triggers, keepsEphemerals }: { readonly triggers: Triggers; readonly keepsEphemerals: boolean },
): Outcome<HeldBack> {
  const { changes, deferred, priorState } = round;
  const matters = deferred.length > 0 ? ({ action }: Change) => action !== "no-op" : destroysSomething;
  if (!changes.some(matters)) return ok(NOTHING_HELD_BACK);
  const steps = stepsInFirmOrder(program, round);
  if (!steps.ok) return steps;
  if (deferred.length === 0) return ok(NOTHING_HELD_BACK);

  const index = new StepIndex(steps.value);
  const objectsOf = objectsBehind(program, priorState);
  const rules = [
    inUse(index, objectsOf),
    keptForNewUsers(program, index),
    oldKeys(index),
    waitingTriggers(index, objectsOf, triggers),
    ...(keepsEphemerals ? [] : [ephemeralReaders(program, index)]),
  ];
  return ok(heldBackBy(heldUnlessAwaited({ index, waiters: deferred, rules })));
}

export function destroysSomething({ action, address }: Change): boolean {
  return address.resource.mode === "managed" && destroys(action);
}

export function heldBackBy(steps: HeldSteps): HeldBack {
  const waitFor = memoised(
    (causes: readonly Cause[]): Wait => ({ upstream: causes.map((cause) => waitBecause(cause)) }),
  );
  const held = { changes: new Map<Change, Wait>(), oldObjects: new Set<Change>(), vertices: new Set<Vertex>() };
  for (const [{ work }, causes] of steps) {
    if (work.kind === "evaluate") held.vertices.add(work.vertex);
    else if (work.kind === "join" || work.kind === "refresh" || work.kind === "invoke") continue;
    else if (work.kind === "destroy" && work.change.action === "create-then-delete") held.oldObjects.add(work.change);
    else if (!held.changes.has(work.change)) held.changes.set(work.change, waitFor(causes));
  }
  for (const change of held.changes.keys()) held.oldObjects.delete(change);
  return held;
}
