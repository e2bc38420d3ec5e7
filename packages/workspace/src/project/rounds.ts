import type { Run } from "@planwalk/deferring";
import { convergeWith, type ConvergeResult as Verdict } from "@planwalk/engine/internal";
import type { Operation } from "../operation.ts";
import type { PlanOptions } from "../options.ts";
import { letEventsIn } from "../signals.ts";
import { type Applied, StateKeeper } from "../state/keeper.ts";
import type { Parts } from "./kind.ts";
import type { Project } from "./open.ts";
import { planRound } from "./plan.ts";

export interface RoundOptions<Plan> {
  readonly maxRounds?: number;
  /** Sees each round's plan, also a failed one. The round waits for it. */
  readonly onPlan?: (plan: Plan, round: number) => void;
  /** Without it every round is applied. */
  readonly approve?: (plan: Plan, round: number) => boolean | Promise<boolean>;
}

/** Plans and applies one round after another in an open project, from the start of a run or from `run` on. */
export async function goRounds<P extends Parts>(
  op: Operation,
  project: Project<P>,
  options: PlanOptions<P["event"]> & RoundOptions<P["madePlan"]> & { readonly run?: Run },
  onState: (state: P["shownState"]) => void,
): Promise<Verdict & { readonly latest: P["madePlan"] }> {
  const { kind } = project;
  const { maxRounds, run, onPlan, approve = () => true, signal } = options;
  let latest = new kind.MadePlan(undefined, []);
  const verdict = await convergeWith<P["plan"]>(
    {
      maxRounds,
      run,
      async planRound(run) {
        const planned = await planRound(op, project, options, run);
        latest = new kind.MadePlan(planned.basis, op.diagnostics);
        await onPlan?.(latest, run.round);
        return planned;
      },
      approve: (_plan, round) => approve(latest, round),
      async applyRound(plan) {
        const applied = await applyRound(op, project, plan, signal);
        onState(kind.showState(applied.state, plan));
        return applied;
      },
    },
    kind.wholeOf,
  );
  op.report(verdict.diagnostics);
  return { ...verdict, latest };
}

/** Applies one plan and stores the state, however the apply ends. */
export async function applyRound<P extends Parts>(
  op: Operation,
  { kind, variables, session, walks }: Project<P>,
  plan: P["plan"],
  signal: AbortSignal | undefined,
): Promise<Applied<P["state"]> & { readonly run: Run }> {
  await letEventsIn();
  const keeper = new StateKeeper(kind.workdir, session, signal);
  const { applyTimeVariables } = kind.rootOf(plan);
  const ephemeral = new Map([...variables].filter(([name]) => applyTimeVariables.includes(name)));
  const applying = walks.apply({ plan, state: kind.stateIn(session), variables: ephemeral, keeper });
  const applied = await keeper.keep(applying);
  op.report(applied.diagnostics);
  return { ...applied, run: (await applying).run };
}

export function failureStatus(signal: AbortSignal | undefined): "failed" | "cancelled" {
  return signal?.aborted ? "cancelled" : "failed";
}
