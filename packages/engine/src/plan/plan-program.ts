import type { Variable } from "@planwalk/configs/internal";
import { Deferrals, type Run, recalling } from "@planwalk/deferring/internal";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import type { Vertex } from "@planwalk/eval/internal";
import type { Change, Plan } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import { ActionPlanning, afterHoldingBack } from "../actions/plan.ts";
import type { InputValues } from "../basics/options.ts";
import { objectKey } from "../basics/stored-object.ts";
import { finishedIn, scopeOfRound } from "../deferral/finished.ts";
import { deferExpansion } from "../deferral/unknown-expansion.ts";
import { providerReadiness, READY } from "../deferral/unready-provider.ts";
import { applyMoves, type Moves } from "../moves/apply-moves.ts";
import { checkMovesAreTargeted, checkStatements } from "../moves/check-moves.ts";
import type { Program } from "../program/program.ts";
import { retiredWalk } from "../stored/retired-providers.ts";
import { storedKeysIfUnknown, withStoredKeys } from "../stored/stored-keys.ts";
import { notingFiles } from "../walk/file-digests.ts";
import { force } from "../walk/force.ts";
import type { Operation } from "../walk/operation.ts";
import { closingEphemerals, startWalk, type Walk } from "../walk/walk.ts";
import { assemblePlan } from "./assemble.ts";
import { type Helpers, planBlock } from "./block.ts";
import { DestroyPlanning } from "./destroy.ts";
import { Excuses } from "./excuses.ts";
import { findHeld } from "./hold.ts";
import { Imports } from "./imports.ts";
import { Ledger } from "./ledger.ts";
import { planLeftovers } from "./leftovers.ts";
import type { PlanOptions } from "./options.ts";
import { PendingChanges, type PendingOptions } from "./pending.ts";
import type { Planning } from "./planning.ts";
import { instancesToRefresh, RefreshAhead } from "./refresh-ahead.ts";

const PURPOSES = { normal: "plan", "refresh-only": "refresh", destroy: "destroy" } as const;

interface Attempt extends PlanOptions, Pick<Planning, "refreshes">, Pick<PendingOptions, "heldDeletes"> {
  readonly run: Run & { readonly timestamp: Date };
}

/** Walks the program once, asking for every value in scope, and makes a plan of what that has recorded. */
export async function planProgram(operation: Operation, attempt: Attempt): Promise<OrFailed<Plan>> {
  const { targets = [], variables = new Map(), run } = attempt;
  const { program, reporter } = operation;
  const moved = attempt.state.clone();
  const moves = reporter.take(applyMoves(program, moved));
  if (!moves || !reporter.report(checkMovesAreTargeted(moves, targets))) return FAILED;
  const planning = startPlanning(program, attempt, moved, moves);
  const destroying = planning.mode === "destroy" ? new DestroyPlanning(planning, program) : undefined;
  const fileDigests = new Map<string, string>();
  const { walk, ahead, actions } = planningWalk(operation, planning, destroying, { variables, fileDigests });
  const retired = () =>
    retiredWalk(operation, moved, {
      variables,
      purpose: "destroy",
      deferralAllowed: planning.ledger.deferrals.allowed,
    });

  const scope = scopeOf(program, planning, variables);
  const fired = await closingEphemerals(walk, async () => {
    const toRefresh = run.refresh === true ? instancesToRefresh(planning, program, scope) : [];
    planning.refreshes.expected = toRefresh.length;
    if (!destroying && attempt.deferredBy === undefined)
      ahead.start(
        toRefresh,
        scope,
        [...variables.values()].every(({ value }) => value.isWhollyKnown),
      );
    await Promise.all(Array.from(scope, (vertex) => force(walk.root, vertex))).finally(() => ahead.end());
    if (!destroying) await planLeftovers(planning, walk, retired);
    else if (!reporter.hasErrors) await destroying.planAll(walk);
    if (!reporter.hasErrors && planning.mode === "normal") await actions.check(scope);
    if (reporter.hasErrors) return [];
    return attempt.invoke === undefined ? actions.plan(planning.ledger.changes, run) : actions.invoked(attempt.invoke);
  });
  if (!reporter.hasErrors) {
    reporter.report(await planning.imports.checkDestinations(walk.expander));
    reporter.report(checkStatements(program, walk.expander, moves.declared));
  }
  operation.observer?.walked(walk.root);
  const held = findHeld(planning, walk, scope, fired);

  // Rule: a data read does not wait for a delete that is held back. It may be the very thing that the delete waits for.
  const heldDeletes = new Set([...held.changes.keys()].filter(({ action }) => action === "delete").map(objectKey));
  if (!attempt.heldDeletes && [...planning.pending.awaitedDeletes].some((key) => heldDeletes.has(key)))
    return planProgram(operation, { ...attempt, heldDeletes });

  const doomedData = destroying?.dataSources ?? [];
  return assemblePlan(planning, walk, {
    invocations: afterHoldingBack(fired, held),
    invoked: attempt.invoke,
    scope,
    held,
    timestamp: run.timestamp,
    fileDigests,
    variables,
    doomedData,
  });
}

function planningWalk(
  operation: Operation,
  planning: Planning,
  destroying: DestroyPlanning | undefined,
  { variables, fileDigests }: { variables: InputValues; fileDigests: Map<string, string> },
): Helpers & { walk: Walk } {
  const { mode, run, ledger, excuses } = planning;
  const { deferrals, previousRun } = ledger;
  // Destroying and refreshing make nothing known, so there is nothing to wait for: the state says which instances there are.
  const refreshesAll = mode === "refresh-only" && deferrals.allowed;
  const walk: Walk = startWalk(operation, {
    variables,
    purpose: PURPOSES[mode],
    planTimestamp: run.timestamp,
    files: notingFiles(operation.host.functionHost, fileDigests),
    deferralAllowed: deferrals.allowed,
    memory: recalling(run),
    excuse: mode === "normal" ? excuses.ofProvider : undefined,
    phase: {
      failedCondition: mode === "normal" ? "error" : "warning",
      resource: (module, resource) =>
        destroying ? destroying.resource(walk, module, resource) : planBlock(planning, walk, helpers, module, resource),
      adjustExpansion: destroying
        ? withStoredKeys(previousRun)
        : refreshesAll
          ? storedKeysIfUnknown(previousRun)
          : undefined,
      unknownExpansion: (unknown) => deferExpansion(deferrals, unknown),
    },
  });
  const helpers = { ahead: new RefreshAhead(planning, walk), actions: new ActionPlanning(walk, planning.readiness) };
  return { walk, ...helpers };
}

function startPlanning(program: Program, attempt: Attempt, moved: State, moves: Moves): Planning {
  const { mode = "normal", forget = false, targets = [], run, refreshes, heldDeletes } = attempt;
  const deferrals = new Deferrals<Change>({ allowed: attempt.allowDeferral, external: attempt.deferredBy });
  const ledger = new Ledger(moved, moves.made, deferrals, run);
  const readiness = deferrals.allowed ? providerReadiness(mode) : () => READY;
  return {
    ...{ mode, forget, targets, run, ledger, readiness, refreshes },
    refresh: run.refresh,
    replace: new Set(run.replace),
    hasGivenProviders: attempt.rootProviders !== undefined,
    isFinished: finishedIn(program, moved, run),
    pending: new PendingChanges(program, ledger, { heldDeletes, isPendingOutside: attempt.dependencyPending }),
    excuses: new Excuses(program, ledger, readiness),
    imports: new Imports(deferrals.allowed),
  };
}

/** What is evaluated even if nothing asks for it. In a destroy that is only the root variables. */
function scopeOf(program: Program, { mode, targets, run }: Planning, given: InputValues): Set<Vertex> {
  const { graph } = program;
  if (mode === "destroy") return new Set(graph.vertices.filter(rootVariableOf));
  // A missing input is an error even where nothing that is targeted needs it.
  const missing = graph.vertices.filter((vertex) => {
    const variable = rootVariableOf(vertex);
    return variable && !variable.default && !given.has(variable.name);
  });
  return new Set([...missing, ...scopeOfRound(program, targets, run)]);
}

function rootVariableOf(vertex: Vertex): Variable | undefined {
  return vertex.kind === "value" && vertex.named.kind === "variable" && !vertex.module.parent
    ? vertex.named.declaration
    : undefined;
}
