import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import { destroysSomething, stillOwed } from "@planwalk/engine/internal";
import { plannedVariables } from "@planwalk/plans/internal";
import { runOperation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import type { Parts, ProjectKind } from "./kind.ts";
import { reopenProject } from "./open.ts";
import { basisOf } from "./plan.ts";
import { applyRound, failureStatus, goRounds, type RoundOptions } from "./rounds.ts";

export interface ProjectResult<State> {
  /** "deferred": all that was planned is done, and another round is needed. */
  readonly status: "complete" | "deferred" | "failed" | "cancelled";
  /** Absent if no apply began. */
  readonly state: State | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** How an apply goes on with the run if deferred work remains. All of it happens under the one lock. */
export interface Onward<Plan> extends Omit<RoundOptions<Plan>, "approve"> {
  /** Plans the next round, with the configuration, variables, targets and owed replacements of this one. */
  readonly planNext?: boolean;
  /** Applies later rounds too, but stops before one that destroys or replaces anything. */
  readonly continue?: boolean;
}

export interface AppliedPlan<State, Plan> extends ProjectResult<State> {
  /** How many rounds this call has applied. */
  readonly rounds: number;
  /** With `planNext` and the status "deferred": the plan that continues the run. */
  readonly next?: Plan | undefined;
}

export async function applyPlan<P extends Parts>(
  kind: ProjectKind<P>,
  made: P["madePlan"],
  options: OperationOptions<P["event"]> & Onward<P["madePlan"]>,
): Promise<AppliedPlan<P["shownState"], P["madePlan"]>> {
  let state: P["shownState"] | undefined;
  let rounds = 0;
  const onState = (stored: P["shownState"]) => {
    state = stored;
    rounds++;
  };
  const { finished, diagnostics } = await runOperation(async (op) => {
    if (!made.ok) op.fail("Cannot apply a failed plan", "Planning ended with errors. Fix them and plan again.");
    const basis = basisOf(op, kind, made);
    const project = await reopenProject(op, kind, basis, options);
    const applied = await applyRound(op, project, basis.plan, options.signal);
    onState(kind.showState(applied.state, basis.plan));
    const { run } = applied;
    if (run.isComplete || hasErrors(applied.diagnostics) || !(options.planNext || options.continue)) {
      op.report(stillOwed(run));
      return { isComplete: run.isComplete };
    }

    const root = kind.rootOf(basis.plan);
    const { mode, targets } = root;
    const variables = new Map([...project.variables, ...plannedVariables(root)]);
    let owing = run;
    const approve = (plan: P["madePlan"]) => {
      const whole = kind.wholeOf(basisOf(op, kind, plan).plan);
      owing = whole.run ?? run;
      return options.continue === true && rounds < (options.maxRounds ?? 10) && !whole.changes.some(destroysSomething);
    };
    const limit = { [targets[0]?.isExcluded ? "excludes" : "targets"]: targets.map(({ text }) => text) };
    const onward = { ...options, mode, ...limit, run, approve, maxRounds: Infinity };
    const { status, latest } = await goRounds(op, { ...project, variables }, onward, onState);
    if (status === "declined" && !options.planNext) op.report(stillOwed(owing));
    return { isComplete: status === "complete", next: status === "declined" && options.planNext ? latest : undefined };
  });
  const { isComplete, next } = finished?.value ?? {};
  const status = hasErrors(diagnostics) ? failureStatus(options.signal) : isComplete ? "complete" : "deferred";
  return { status, state, rounds, diagnostics, ...(next && { next }) };
}
