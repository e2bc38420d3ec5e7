import { hasErrors } from "@planwalk/diagnostics";
import { runOperation } from "../operation.ts";
import type { PlanOptions } from "../options.ts";
import { applyRound, failureStatus, type ProjectResult } from "./apply.ts";
import type { Parts, ProjectKind } from "./kind.ts";
import { openProject } from "./open.ts";
import { planRound } from "./plan.ts";

export interface RoundOptions<Plan> {
  readonly maxRounds?: number;
  /** Sees each round's plan, also a failed one. The round waits for it. */
  readonly onPlan?: (plan: Plan, round: number) => void;
  /** Without it every round is applied. */
  readonly approve?: (plan: Plan, round: number) => boolean | Promise<boolean>;
}

export interface RunResult<State> extends Omit<ProjectResult<State>, "status"> {
  readonly status: ProjectResult<State>["status"] | "declined";
  readonly rounds: number;
}

/** Plans and applies until nothing is deferred, under one lock. */
export async function convergeProject<P extends Parts>(
  kind: ProjectKind<P>,
  options: PlanOptions<P["event"]> & RoundOptions<P["madePlan"]>,
): Promise<RunResult<P["shownState"]>> {
  const { replace = [], maxRounds, onPlan, approve = () => true, signal } = options;
  let state: P["shownState"] | undefined;
  const { finished, diagnostics } = await runOperation(async (op) => {
    const project = await openProject(op, kind, options, "apply");
    let latest = new kind.MadePlan(undefined, []);
    const verdict = await kind.converge(op, {
      replace,
      maxRounds,
      async plan(round, replace) {
        const planned = await planRound(op, project, { ...options, replace });
        latest = new kind.MadePlan(planned.basis, op.diagnostics);
        await onPlan?.(latest, round);
        return planned;
      },
      approve: (_plan, round) => approve(latest, round),
      async apply(plan) {
        const applied = await applyRound(op, project, plan, signal);
        state = kind.showState(applied.state, plan);
        return applied;
      },
    });
    op.report(verdict.diagnostics);
    return verdict;
  });
  // The verdict stands, unless the operation failed around it or was interrupted while it asked for approval.
  const { status = "failed", rounds = 0 } = finished?.value ?? {};
  const hasFailed = status === "failed" || (status === "complete" && hasErrors(diagnostics));
  const isCancelled = status === "declined" && signal?.aborted;
  return { status: hasFailed || isCancelled ? failureStatus(signal) : status, rounds, state, diagnostics };
}
