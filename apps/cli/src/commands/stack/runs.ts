import { type Plan, summarizePlan } from "@planwalk/plans";
import { combinedPlan, type StackPlan } from "@planwalk/stack-runtime";
import type { StackPlanOptions } from "@planwalk/workspace";
import { operationOptions, planOptions, warnOfPlanningFlags } from "../../arguments/options.ts";
import type { Invocation } from "../../command.ts";
import { askApproval, canBeApproved } from "../../views/approval.ts";
import { announceRound, showEnding } from "../../views/rounds.ts";
import { stackFor } from "./open.ts";
import { StackProgress, showRound, showStackPlan } from "./views.ts";

function stackPlanOptions(
  invocation: Invocation,
  progress: StackProgress,
  mode?: Plan["mode"],
): StackPlanOptions | undefined {
  const options = planOptions(invocation, mode);
  if (!options) return undefined;
  const { refresh, replace, variableArguments, parallelism } = options;
  return { mode: options.mode, refresh, replace, variableArguments, parallelism, onEvent: progress.onEvent };
}

export async function plan(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const options = stackPlanOptions(invocation, new StackProgress(view));
  if (!options) return 1;
  const stack = await stackFor(invocation);
  const made = await stack.plan(options);
  showRound(view, made);
  const path = flags.text("out");
  const isSaved = path && made.details && view.report((await stack.savePlan(made, path)).diagnostics) === 0;
  if (!made.ok || !made.details || (path && !isSaved)) return 1;
  if (path) view.line(`The plan is saved in ${path}, for "planwalk stack apply".`);
  const { applyable, complete } = made.details.root;
  return flags.isOn("detailed-exitcode") && (applyable || !complete) ? 2 : 0;
}

export function apply(invocation: Invocation): Promise<number> {
  return invocation.args[0] === undefined ? converge(invocation) : applySaved(invocation, invocation.args[0]);
}

export function destroy(invocation: Invocation): Promise<number> {
  return converge(invocation, "destroy");
}

async function converge(invocation: Invocation, mode?: Plan["mode"]): Promise<number> {
  const { flags, view } = invocation;
  const progress = new StackProgress(view);
  const options = stackPlanOptions(invocation, progress, mode);
  if (!options || !canBeApproved(invocation)) return 1;
  const started = Date.now();
  let imports = 0;
  let deployment: string | undefined;
  const result = await (await stackFor(invocation)).converge({
    ...options,
    maxRounds: flags.count("max-rounds"),
    onPlan(made, round) {
      if (round > 1 || (made.ok && !made.details?.root.complete)) announceRound(view, round);
      showRound(view, made);
      deployment = made.deployment;
    },
    async approve(made) {
      const question =
        made.root.mode === "destroy" ? "Destroy these components? It cannot be undone." : "Apply this plan?";
      const placed = `This is the deployment "${deployment}". ${question}`;
      if (made.root.applyable && !(await askApproval(invocation, placed))) return false;
      imports += importsIn(made);
      return true;
    },
  });
  const counts = { ...progress.resources.counts, import: imports };
  return showEnding(view, { ...result, outputs: result.state?.outputs, counts, mode: options.mode, started });
}

async function applySaved(invocation: Invocation, path: string): Promise<number> {
  const { view } = invocation;
  const stack = await stackFor(invocation);
  const saved = view.take(await stack.loadPlan(path));
  if (!saved?.details) return 1;
  const { mode } = saved.details.root;
  warnOfPlanningFlags(invocation, path, mode);
  if (saved.ok && view.isJson) showStackPlan(view, saved.details);
  const progress = new StackProgress(view);
  const started = Date.now();
  const { status, diagnostics, state } = await stack.apply(saved, {
    ...operationOptions(invocation),
    onEvent: progress.onEvent,
  });
  const counts = { ...progress.resources.counts, import: importsIn(saved.details) };
  return showEnding(view, { status, diagnostics, outputs: state?.outputs, counts, mode, started });
}

function importsIn(plan: StackPlan): number {
  return summarizePlan(combinedPlan(plan)).import;
}
