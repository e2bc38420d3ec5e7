import type { StateSession } from "@planwalk/backends";
import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import { apply } from "@planwalk/engine";
import type { Plan } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import { WorkspaceState } from "../edge/state.ts";
import { type Job, runJob } from "../job.ts";
import type { RunOptions } from "../options.ts";
import { anySignal, letEventsIn } from "../signals.ts";
import type { Site } from "../site/site.ts";
import { type Applied, StateKeeper } from "../state/keeper.ts";
import { openStore, selectedWorkspace } from "../state/open.ts";
import { applyTimeValues } from "../variables/apply-time.ts";
import { collectAssignments } from "../variables/sources.ts";
import { basisOf, type PlanBasis, type WorkspacePlan } from "./plan.ts";
import { type Engine, engineFor, type Run, storeForRun } from "./prepare.ts";
import { checkStateAddress } from "./state-addresses.ts";

export interface ApplyResult {
  /** "deferred": all that was planned is done, and another round is needed. */
  readonly status: "complete" | "deferred" | "failed" | "cancelled";
  /** Absent if the apply never began. */
  readonly state: WorkspaceState | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

export function failureStatus(signal: AbortSignal | undefined): "failed" | "cancelled" {
  return signal?.aborted ? "cancelled" : "failed";
}

export async function applyPlan(site: Site, plan: WorkspacePlan, options: RunOptions): Promise<ApplyResult> {
  const { finished, diagnostics } = await runJob(async (job) => {
    if (!plan.ok) job.fail("Cannot apply a failed plan", "Planning ended with errors. Fix them and plan again.");
    const basis = basisOf(job, plan);
    const { config } = basis;
    const assignments = collectAssignments(site, options);
    const variables = job.take(applyTimeValues(basis.plan, assignments, config.root.module.variables, basis.variables));
    checkWorkspace(job, site, basis);
    const store = storeForRun(job, site, config);
    checkStateAddress(job, site, basis, store);
    const session = await openStore(job, site, store, { operation: "apply", signal: options.signal });
    checkState(job, basis, session);
    const engine = await engineFor(job, site, config, options, basis.plan.previousRunState);
    checkProviders(job, basis, engine);
    const { state } = await applyRound(job, site, { engine, variables, session }, basis.plan);
    return { state, plan: basis.plan };
  });
  const defers = finished && hasDeferrals(finished.value.plan);
  const status = hasErrors(diagnostics) ? failureStatus(options.signal) : defers ? "deferred" : "complete";
  return {
    status,
    state: finished && new WorkspaceState(finished.value.state, finished.value.plan.schemas),
    diagnostics,
  };
}

/** A deferred ephemeral resource is never listed, and shows only in that an untargeted plan is not complete. */
function hasDeferrals({ deferred, deferredModules, complete, targets }: Plan): boolean {
  return deferred.length + deferredModules.length > 0 || (!complete && targets.length === 0);
}

/** Applies one plan and stores the state, however the apply ends. */
export async function applyRound(
  job: Job,
  site: Site,
  { engine, variables, session }: Run,
  plan: Plan,
): Promise<Applied<State>> {
  await letEventsIn();
  const keeper = new StateKeeper(site, session, engine.options.signal);
  const ephemeral = new Map([...variables].filter(([name]) => plan.applyTimeVariables.includes(name)));
  const recorder = keeper.recorder((live) => live);
  const applied = await keeper.keep(
    apply({ ...engine.options, signal: anySignal(keeper.signal), plan, variables: ephemeral, recorder }),
  );
  job.report(applied.diagnostics);
  return applied;
}

function checkWorkspace(job: Job, site: Site, basis: PlanBasis): void {
  const selected = selectedWorkspace(job, site);
  if (selected === basis.workspace) return;
  job.fail("The plan is for another workspace", `It was made for "${basis.workspace}", but "${selected}" is selected.`);
}

type Facts = Pick<PlanBasis, "lineage" | "serial" | "providerVersions">;

export function checkState<S>(job: Job, basis: Facts, { file }: StateSession<S>): void {
  if (file && basis.lineage !== undefined && file.lineage !== basis.lineage) {
    job.fail("The plan is for another state", "It was made from a state of another lineage. Plan again.");
  }
  if (file?.lineage !== basis.lineage || (file?.serial ?? 0) !== basis.serial) {
    job.fail("The plan is stale", "The state has changed since the plan was made. Plan again.");
  }
}

export function checkProviders(job: Job, basis: Facts, engine: Pick<Engine, "providerVersions">): void {
  for (const [source, planned] of Object.entries(basis.providerVersions)) {
    const installed = engine.providerVersions[source];
    if (installed === undefined || installed === planned) continue;
    const detail = `The plan was made with ${source} ${planned}, but ${installed} is installed. Plan again.`;
    job.fail("The plan is for other providers", detail);
  }
}
