import type { InstanceAddress, Target } from "@planwalk/addrs";
import type { Variable } from "@planwalk/configs/internal";
import { Deferrals } from "@planwalk/deferring";
import {
  type Diagnostic,
  error,
  FAILED,
  inStableOrder,
  type OrFailed,
  ok,
  warning,
} from "@planwalk/diagnostics/internal";
import type { Vertex } from "@planwalk/eval/internal";
import type { Change, Plan } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import type { EngineOptions, InputValues } from "../basics/options.ts";
import { deferExpansion } from "../deferral/unknown-expansion.ts";
import { providerReadiness } from "../deferral/unready-provider.ts";
import { applyMoves, type Moves } from "../moves/apply-moves.ts";
import { checkMovesAreTargeted, checkStatements } from "../moves/check-moves.ts";
import type { Program } from "../program/program.ts";
import { verticesInScope } from "../program/targeting.ts";
import { validateProgram } from "../validate/validate.ts";
import { notingFiles } from "../walk/file-digests.ts";
import { force } from "../walk/force.ts";
import { type Operation, withOperation } from "../walk/operation.ts";
import { closingEphemerals, startWalk, type Walk } from "../walk/walk.ts";
import { assemblePlan } from "./assemble.ts";
import { planBlock } from "./block.ts";
import { DestroyPlanning } from "./destroy.ts";
import { Imports } from "./imports.ts";
import { Ledger } from "./ledger.ts";
import { planLeftovers } from "./leftovers.ts";
import { PendingChanges } from "./pending.ts";
import type { Planning } from "./planning.ts";

/** The state to plan from, and what shapes the plan. */
export interface PlanOptions extends EngineOptions {
  /** Never changed. */
  readonly state: State;
  readonly variables?: InputValues;
  readonly mode?: Plan["mode"];
  /** Default true. */
  readonly refresh?: boolean;
  readonly targets?: readonly Target[];
  readonly replace?: readonly InstanceAddress[];
  /** Default true. When false, an unknown `count` or `for_each` is an error, as in Terraform. */
  readonly allowDeferral?: boolean;
  /** Names something outside the configuration that is deferred, so that every change waits for it. */
  readonly deferredBy?: string;
  /** Objects that would be destroyed are only dropped from the state. */
  readonly forget?: boolean;
}

/** A plan, unless planning never began, and all that was reported. */
export interface PlanResult {
  /** None if planning never began. After a later error it is partial, and cannot be applied. */
  readonly plan: Plan | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Validates the configuration, then plans one round. */
export async function plan(options: PlanOptions): Promise<PlanResult> {
  const conflict = conflictIn(options);
  if (conflict) return { plan: undefined, diagnostics: [error("Options conflict", conflict)] };
  const { result, diagnostics } = await withOperation(options, options.state, async (operation) => {
    await validateProgram(operation);
    return !operation.reporter.hasErrors && planRound(operation, options);
  });
  return {
    plan: result || undefined,
    diagnostics: options.targets?.length ? inStableOrder([...diagnostics, TARGETED]) : diagnostics,
  };
}

const TARGETED = warning(
  "The plan is limited to targets",
  "Changes that the rest of the configuration calls for are left out.",
);

const PURPOSES = { normal: "plan", "refresh-only": "refresh", destroy: "destroy" } as const;

function conflictIn({ mode = "normal", refresh = true, replace = [] }: PlanOptions): string | undefined {
  if (mode === "refresh-only" && !refresh) return "A refresh-only plan without refreshing would do nothing.";
  if (mode !== "normal" && replace.length > 0) return `A ${mode} plan cannot replace anything.`;
  return undefined;
}

async function planRound(operation: Operation, options: PlanOptions): Promise<OrFailed<Plan>> {
  const { targets = [], replace = [], variables = new Map() } = options;
  const { program, reporter } = operation;
  const moved = options.state.clone();
  const moves = reporter.take(applyMoves(program, moved));
  if (!moves || !reporter.report(checkMovesAreTargeted(moves, targets))) return FAILED;

  const planning = startPlanning(program, options, moved, moves);
  const destroying = planning.mode === "destroy" ? new DestroyPlanning(planning, program) : undefined;
  const timestamp = new Date(Math.floor(options.host.clock.now().getTime() / 1000) * 1000);
  const fileDigests = new Map<string, string>();
  const walk: Walk = startWalk(operation, {
    variables,
    purpose: PURPOSES[planning.mode],
    planTimestamp: timestamp,
    files: notingFiles(options.host.functionHost, fileDigests),
    deferralAllowed: planning.ledger.deferrals.allowed,
    phase: {
      failedCondition: planning.mode === "normal" ? "error" : "warning",
      resource: (module, resource) =>
        destroying ? destroying.resource(walk, module, resource) : planBlock(planning, walk, module, resource),
      // Destroying makes nothing known, so there is nothing to wait for.
      unknownExpansion: (unknown) => (destroying ? ok(undefined) : deferExpansion(planning.ledger.deferrals, unknown)),
    },
  });

  const scope = scopeOf(program, planning, variables);
  await closingEphemerals(walk, async () => {
    await Promise.all(Array.from(scope, (vertex) => force(walk.root, vertex)));
    if (!destroying) await planLeftovers(planning, walk);
    else if (!reporter.hasErrors) await destroying.planAll(walk);
  });
  if (!reporter.hasErrors) {
    reporter.report(await planning.imports.checkDestinations(walk.expander));
    reporter.report(checkStatements(program, walk.expander, moves.declared));
  }
  const doomedData = destroying?.dataSources ?? [];
  return assemblePlan(planning, walk, { scope, timestamp, fileDigests, variables, replace, doomedData });
}

function startPlanning(program: Program, options: PlanOptions, moved: State, moves: Moves): Planning {
  const { mode = "normal", refresh = true, forget = false, targets = [], replace = [] } = options;
  const deferrals = new Deferrals<Change>({ allowed: options.allowDeferral, external: options.deferredBy });
  const ledger = new Ledger(moved, moves.made, deferrals);
  return {
    mode,
    refresh,
    forget,
    targets,
    replace: new Set(replace.map(({ text }) => text)),
    ledger,
    unready: deferrals.allowed
      ? providerReadiness(program.blocks, mode, (address) => ledger.changeOf(address))
      : () => undefined,
    pending: new PendingChanges(program, ledger),
    imports: new Imports(deferrals.allowed),
  };
}

/** What is evaluated even if nothing asks for it. In a destroy that is only the root variables. */
function scopeOf({ graph }: Program, { mode, targets }: Planning, given: InputValues): Set<Vertex> {
  if (mode === "destroy") return new Set(graph.vertices.filter(rootVariableOf));
  // A missing input is an error even where nothing that is targeted needs it.
  const missing = graph.vertices.filter((vertex) => {
    const variable = rootVariableOf(vertex);
    return variable && !variable.default && !given.has(variable.name);
  });
  return new Set([...missing, ...verticesInScope(graph, targets)]);
}

function rootVariableOf(vertex: Vertex): Variable | undefined {
  return vertex.kind === "value" && vertex.named.kind === "variable" && !vertex.module.parent
    ? vertex.named.declaration
    : undefined;
}
