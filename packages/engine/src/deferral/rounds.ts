import { NEW_RUN, OpenValues, type Run } from "@planwalk/deferring/internal";
import { type Diagnostic, hasErrors } from "@planwalk/diagnostics/internal";
import { hasDeferrals, type Plan } from "@planwalk/plans/internal";
import { gaveUp, stillOwed } from "./stopping-short.ts";
import { canAdvance } from "./stuck.ts";

/** How to plan, approve and apply one round. */
export interface ConvergeOptions<P = Plan> {
  /** Plans against the state that the last round left, and must pass `run` on. */
  planRound(run: Run): Promise<{ readonly plan: P | undefined; readonly diagnostics: readonly Diagnostic[] }>;
  approve?(plan: P, round: number): boolean | Promise<boolean>;
  /** Gives what applying gave. */
  applyRound(plan: P, round: number): Promise<{ readonly run: Run; readonly diagnostics: readonly Diagnostic[] }>;
  /** Goes on with a run whose earlier rounds were saved plans. Its later ones are planned so that they can be saved too. */
  readonly run?: Run | undefined;
  /** Default 10. */
  readonly maxRounds?: number | undefined;
}

/** How a run ended, and after how many rounds. */
export interface ConvergeResult {
  /** `deferred`: it gave up while something was still deferred. */
  readonly status: "complete" | "deferred" | "declined" | "failed";
  readonly rounds: number;
  /** Only why it gave up, and what it still owes. Those of planning and applying are the caller's already. */
  readonly diagnostics: readonly Diagnostic[];
}

/** Plans and applies until nothing is deferred. */
export function converge(options: ConvergeOptions): Promise<ConvergeResult> {
  return convergeWith(options, (plan) => plan);
}

/** The same for any kind of plan. `wholeOf` gives all its changes as one. */
export async function convergeWith<P>(
  options: ConvergeOptions<P>,
  wholeOf: (plan: P) => Plan,
): Promise<ConvergeResult> {
  if (!options.planRound || !options.applyRound) throw new TypeError(CALLBACKS);
  const open = new OpenValues();
  const result = await roundAfterRound(options, wholeOf, options.run ?? { ...NEW_RUN, open }).catch(async (thrown) => {
    await open.close();
    throw thrown;
  });
  const closing = await open.close();
  return {
    ...result,
    status: hasErrors(closing) ? "failed" : result.status,
    diagnostics: [...result.diagnostics, ...closing],
  };
}

const CALLBACKS =
  "The rounds share a run, which the callbacks must carry. In place of `plan(round, replace)` give " +
  "`planRound(run)`, which passes `run` (and any `replace`) to planning. In place of `apply` give `applyRound(plan)`, " +
  "which returns what applying returned.";

async function roundAfterRound<P>(
  options: ConvergeOptions<P>,
  wholeOf: (plan: P) => Plan,
  first: Run,
): Promise<ConvergeResult> {
  const { maxRounds = 10 } = options;
  for (let run = first; ; ) {
    const { round } = run;
    const end = (status: ConvergeResult["status"], ...why: Diagnostic[]) => {
      // A run that goes on from saved plans is declined only to be saved again, with all that it owes.
      const isOver = status !== "complete" && !(status === "declined" && options.run);
      return { status, rounds: round, diagnostics: isOver ? [...why, ...stillOwed(run)] : why };
    };
    const { plan, diagnostics } = await options.planRound(run);
    if (!plan || hasErrors(diagnostics)) return end("failed");
    const whole = wholeOf(plan);
    if (whole.run?.round !== round || whole.run.open !== run.open) throw new TypeError(CALLBACKS);
    if (hasDeferrals(whole) && !canAdvance(whole))
      return end("deferred", gaveUp(whole, "Another round would make nothing more known"));
    if (options.approve && !(await options.approve(plan, round))) return end("declined");

    const applied = await options.applyRound(plan, round);
    if (!applied.run) throw new TypeError(CALLBACKS);
    run = applied.run;
    if (hasErrors(applied.diagnostics)) return end("failed");
    if (run.isComplete) return end("complete");
    if (round - first.round + 1 >= maxRounds) return end("deferred", gaveUp(whole, "The run has used all its rounds"));
  }
}
