import type { InstanceAddress } from "@planwalk/addrs";
import { parseActionAddress } from "@planwalk/addrs/internal";
import type { Variable } from "@planwalk/configs/internal";
import { Deferrals, NEW_RUN, type Run, recalling, runToPlan } from "@planwalk/deferring/internal";
import { type Diagnostic, error, FAILED, inStableOrder, type OrFailed, warning } from "@planwalk/diagnostics/internal";
import type { Vertex } from "@planwalk/eval/internal";
import type { Change, Plan } from "@planwalk/plans";
import type { PlanTarget } from "@planwalk/plans/internal";
import type { State } from "@planwalk/states";
import { ActionPlanning, afterHoldingBack } from "../actions/plan.ts";
import type { EngineOptions, InputValues } from "../basics/options.ts";
import { objectKey } from "../basics/stored-object.ts";
import { finishedIn, scopeOfRound } from "../deferral/finished.ts";
import { untilUnstuck } from "../deferral/stuck.ts";
import { deferExpansion } from "../deferral/unknown-expansion.ts";
import { providerReadiness, READY } from "../deferral/unready-provider.ts";
import { applyMoves, type Moves } from "../moves/apply-moves.ts";
import { checkMovesAreTargeted, checkStatements } from "../moves/check-moves.ts";
import type { Program } from "../program/program.ts";
import { targetsOf } from "../program/targeting.ts";
import { retiredWalk } from "../stored/retired-providers.ts";
import { storedKeysIfUnknown, withStoredKeys } from "../stored/stored-keys.ts";
import { importsWithoutBlock } from "../validate/imports.ts";
import { validateOnce } from "../validate/validate.ts";
import { notingFiles } from "../walk/file-digests.ts";
import { force } from "../walk/force.ts";
import { type Operation, withOperation } from "../walk/operation.ts";
import { closingEphemerals, startWalk, type Walk } from "../walk/walk.ts";
import { assemblePlan } from "./assemble.ts";
import { type Helpers, planBlock } from "./block.ts";
import { DestroyPlanning } from "./destroy.ts";
import { Excuses } from "./excuses.ts";
import { findHeld } from "./hold.ts";
import { Imports } from "./imports.ts";
import { Ledger } from "./ledger.ts";
import { planLeftovers } from "./leftovers.ts";
import { PendingChanges, type PendingOptions } from "./pending.ts";
import type { Planning } from "./planning.ts";
import { instancesToRefresh, RefreshAhead } from "./refresh-ahead.ts";
import { Refreshes, type RefreshProgress } from "./refreshes.ts";

/** The state to plan from, and what shapes the plan. */
export interface PlanOptions extends EngineOptions {
  /** Never changed. */
  readonly state: State;
  readonly variables?: InputValues;
  readonly mode?: Plan["mode"];
  /** Default true. `"minimal"` plans from the state, and reads only the objects that would change. */
  readonly refresh?: boolean | "minimal";
  /** Called after each object that is read. */
  readonly onRefresh?: ((progress: RefreshProgress) => void) | undefined;
  /** What to limit the plan to. Or, if they are marked `isExcluded`, what to leave out with all that depends on it. */
  readonly targets?: readonly PlanTarget[];
  readonly replace?: readonly InstanceAddress[];
  /** The address of an action. The plan then runs it, and changes no object. */
  readonly invoke?: string | undefined;
  /** Default true. When false, an unknown `count` or `for_each` is an error, as in Terraform. */
  readonly allowDeferral?: boolean;
  /** Names something outside the configuration that is deferred, so that every change waits for it. */
  readonly deferredBy?: string;
  /** Objects that would be destroyed are only dropped from the state. */
  readonly forget?: boolean;
  /** Something outside the configuration that it comes after has a change pending, so its data sources wait for the apply. */
  readonly dependencyPending?: boolean;
  /** What the last round gave, or `converge`. After the first round it decides `replace` and `refresh`. By default a new run. */
  readonly run?: Run | undefined;
}

/** A plan, unless planning never began, and all that was reported. */
export interface PlanResult {
  /** None if planning never began. After a later error it is partial, and cannot be applied. */
  readonly plan: Plan | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Validates the configuration, then plans one round. */
export async function plan(options: PlanOptions): Promise<PlanResult> {
  const invoked = options.invoke === undefined ? undefined : parseActionAddress(options.invoke);
  if (invoked && !invoked.ok) return { plan: undefined, diagnostics: invoked.diagnostics };
  const conflict = conflictIn(options);
  if (conflict) return { plan: undefined, diagnostics: [error("Options conflict", conflict)] };
  const { run = NEW_RUN, onEvent, targets = [] } = options;
  // The caller that gives the providers has other plans beside this one, which may hold what a provider waits for.
  const { result, errors } = options.rootProviders
    ? { result: await planOnce(options, run), errors: [] }
    : await untilUnstuck({
        ...options,
        run,
        plan: () => planOnce(options, run),
        wholeOf: (result) => result.plan,
        waiting: (address) => onEvent?.({ type: "waiting", address }),
      });
  const added = targets.length > 0 ? [...errors, TARGETED] : errors;
  if (added.length === 0) return result;
  const made = result.plan && errors.length > 0 ? { ...result.plan, errored: true, applyable: false } : result.plan;
  return { plan: made, diagnostics: inStableOrder([...result.diagnostics, ...added]) };
}

async function planOnce(options: PlanOptions, given: Run): Promise<PlanResult> {
  const replace = options.replace?.map(({ text }) => text);
  const run = runToPlan(given, { refresh: options.refresh, replace }, options.host.clock.now());
  const { result, diagnostics } = await withOperation(options, options.state, async (operation) => {
    if (run.round === 1) await validateOnce(operation);
    if (!operation.reporter.hasErrors) operation.reporter.report(importsWithoutBlock(operation.program));
    const refreshes = new Refreshes(options.onRefresh);
    return !operation.reporter.hasErrors && planRound(operation, { ...options, ...invoking(options), run, refreshes });
  });
  return { plan: result || undefined, diagnostics };
}

/** What the action reads is as a refresh finds it. */
function invoking({ invoke }: PlanOptions): Partial<PlanOptions> {
  return invoke === undefined ? {} : { mode: "refresh-only", targets: targetsOf({ invoked: invoke }) };
}

export const TARGETED = warning(
  "The plan is limited to targets",
  "Changes that the rest of the configuration calls for are left out.",
);

const PURPOSES = { normal: "plan", "refresh-only": "refresh", destroy: "destroy" } as const;

function conflictIn({
  mode = "normal",
  refresh = true,
  replace = [],
  targets = [],
  invoke,
}: PlanOptions): string | undefined {
  if (invoke !== undefined && (mode === "destroy" || replace.length + targets.length > 0))
    return "A plan that invokes an action changes nothing, and has no other targets.";
  if (mode === "refresh-only" && !refresh) return "A refresh-only plan without refreshing would do nothing.";
  if (mode === "refresh-only" && refresh === "minimal")
    return "A refresh-only plan changes nothing, so it would read nothing.";
  if (mode !== "normal" && replace.length > 0) return `A ${mode} plan cannot replace anything.`;
  return undefined;
}

interface Attempt extends PlanOptions, Pick<Planning, "refreshes">, Pick<PendingOptions, "heldDeletes"> {
  readonly run: Run & { readonly timestamp: Date };
}

async function planRound(operation: Operation, attempt: Attempt): Promise<OrFailed<Plan>> {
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
    if (reporter.hasErrors) return [];
    return attempt.invoke === undefined ? actions.plan(planning.ledger.changes, run) : actions.invoked(attempt.invoke);
  });
  if (!reporter.hasErrors) {
    reporter.report(await planning.imports.checkDestinations(walk.expander));
    reporter.report(checkStatements(program, walk.expander, moves.declared));
  }
  operation.observer?.walked(walk.root);
  const held = findHeld(planning, walk, scope);

  // Rule: a data read does not wait for a delete that is held back. It may be the very thing that the delete waits for.
  const heldDeletes = new Set([...held.changes.keys()].filter(({ action }) => action === "delete").map(objectKey));
  if (!attempt.heldDeletes && [...planning.pending.awaitedDeletes].some((key) => heldDeletes.has(key)))
    return planRound(operation, { ...attempt, heldDeletes });

  const doomedData = destroying?.dataSources ?? [];
  const invoked = { invocations: afterHoldingBack(fired, held), invoked: attempt.invoke };
  return assemblePlan(planning, walk, {
    ...invoked,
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
