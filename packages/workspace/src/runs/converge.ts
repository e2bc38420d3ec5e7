import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import { converge } from "@planwalk/engine";
import { WorkspaceState } from "../edge/state.ts";
import { runJob } from "../job.ts";
import type { PlanOptions } from "../options.ts";
import type { Site } from "../site/site.ts";
import { type ApplyResult, applyRound, failureStatus } from "./apply.ts";
import { planRound, replacementsIn, type WorkspacePlan, workspacePlan } from "./plan.ts";
import { prepareRun } from "./prepare.ts";

export interface ConvergeOptions extends PlanOptions {
  readonly maxRounds?: number;
  /** Sees each round's plan, also a failed one. The round waits for it. */
  readonly onPlan?: (plan: WorkspacePlan, round: number) => void;
  /** Without it every round is applied. */
  readonly approve?: (plan: WorkspacePlan, round: number) => boolean | Promise<boolean>;
}

export interface ConvergeResult extends Omit<ApplyResult, "status"> {
  readonly status: ApplyResult["status"] | "declined";
  readonly rounds: number;
}

/** Plans and applies until nothing is deferred, under one lock. */
export async function convergeRounds(site: Site, options: ConvergeOptions): Promise<ConvergeResult> {
  let state: WorkspaceState | undefined;
  const { finished, diagnostics } = await runJob(async (job) => {
    const replace = replacementsIn(job, options);
    const run = await prepareRun(job, site, options, "apply");
    let latest = workspacePlan(undefined, []);
    const result = await converge({
      replace,
      maxRounds: options.maxRounds,
      approve: (_plan, round) => options.approve?.(latest, round) ?? !options.approve,
      async plan(round, stillToReplace) {
        const { basis, diagnostics } = await planRound(job, run, options, stillToReplace);
        latest = workspacePlan(basis, job.diagnostics);
        await options.onPlan?.(latest, round);
        return { plan: basis?.plan, diagnostics };
      },
      async apply(plan) {
        const applied = await applyRound(job, site, run, plan);
        state = new WorkspaceState(applied.state, plan.schemas);
        return applied;
      },
    });
    job.report(result.diagnostics);
    return result;
  });
  return { ...endOfRounds(finished?.value, diagnostics, options.signal), state, diagnostics };
}

type Ending = Pick<ConvergeResult, "status" | "rounds">;

/** The engine's verdict, unless the job failed around it or was interrupted while it asked for approval. */
export function endOfRounds(
  verdict: Ending | undefined,
  diagnostics: readonly Diagnostic[],
  signal: AbortSignal | undefined,
): Ending {
  const { status = "failed", rounds = 0 } = verdict ?? {};
  const hasFailed = status === "failed" || (status === "complete" && hasErrors(diagnostics));
  const isCancelled = status === "declined" && signal?.aborted;
  return { status: hasFailed || isCancelled ? failureStatus(signal) : status, rounds };
}
