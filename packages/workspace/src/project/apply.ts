import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import type { Plan } from "@planwalk/plans";
import { type Operation, runOperation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import { letEventsIn } from "../signals.ts";
import { type Applied, StateKeeper } from "../state/keeper.ts";
import type { Parts, ProjectKind } from "./kind.ts";
import { type Project, reopenProject } from "./open.ts";
import { basisOf } from "./plan.ts";

export interface ProjectResult<State> {
  /** "deferred": all that was planned is done, and another round is needed. */
  readonly status: "complete" | "deferred" | "failed" | "cancelled";
  /** Absent if no apply began. */
  readonly state: State | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

export async function applyPlan<P extends Parts>(
  kind: ProjectKind<P>,
  made: P["madePlan"],
  options: OperationOptions<P["event"]>,
): Promise<ProjectResult<P["shownState"]>> {
  const { finished, diagnostics } = await runOperation(async (op) => {
    if (!made.ok) op.fail("Cannot apply a failed plan", "Planning ended with errors. Fix them and plan again.");
    const basis = basisOf(op, kind, made);
    const project = await reopenProject(op, kind, basis, options);
    const { state } = await applyRound(op, project, basis.plan, options.signal);
    return { state: kind.showState(state, basis.plan), defers: hasDeferrals(kind.rootOf(basis.plan)) };
  });
  const { state, defers } = finished?.value ?? {};
  const status = hasErrors(diagnostics) ? failureStatus(options.signal) : defers ? "deferred" : "complete";
  return { status, state, diagnostics };
}

/** Applies one plan and stores the state, however the apply ends. */
export async function applyRound<P extends Parts>(
  op: Operation,
  { kind, variables, session, walks }: Project<P>,
  plan: P["plan"],
  signal: AbortSignal | undefined,
): Promise<Applied<P["state"]>> {
  await letEventsIn();
  const keeper = new StateKeeper(kind.workdir, session, signal);
  const { applyTimeVariables } = kind.rootOf(plan);
  const ephemeral = new Map([...variables].filter(([name]) => applyTimeVariables.includes(name)));
  const applied = await keeper.keep(walks.apply({ plan, state: kind.stateIn(session), variables: ephemeral, keeper }));
  op.report(applied.diagnostics);
  return applied;
}

export function failureStatus(signal: AbortSignal | undefined): "failed" | "cancelled" {
  return signal?.aborted ? "cancelled" : "failed";
}

/** A deferred ephemeral resource is never listed, and shows only in that an untargeted plan is not complete. */
function hasDeferrals({ deferred, deferredModules, complete, targets }: Plan): boolean {
  return deferred.length + deferredModules.length > 0 || (!complete && targets.length === 0);
}
