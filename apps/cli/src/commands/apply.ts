import { warning } from "@planwalk/diagnostics";
import { type Plan, summarizePlan } from "@planwalk/plans";
import type { PlanOptions } from "@planwalk/workspace";
import { operationOptions, planOptions, warnOfPlanningFlags, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { askApproval, canBeApproved } from "../views/approval.ts";
import { showOutputs } from "../views/outputs.ts";
import { planEvents, showPlan } from "../views/plan.ts";
import { Progress } from "../views/progress.ts";
import { announceRound, showEnding } from "../views/rounds.ts";

const QUESTIONS: Readonly<Record<Plan["mode"], string>> = {
  normal: "Apply this plan?",
  destroy: "Destroy all of the above? It cannot be undone.",
  "refresh-only": "Record these changes in the state?",
};

export function apply(invocation: Invocation): Promise<number> {
  const [path] = invocation.args;
  return path === undefined ? applyInRounds(invocation) : applySaved(invocation, path);
}

export function destroy(invocation: Invocation): Promise<number> {
  return applyInRounds(invocation, "destroy");
}

export async function refresh(invocation: Invocation): Promise<number> {
  const { view } = invocation;
  const options = planOptions(invocation, "refresh-only");
  if (!options) return 1;
  const workspace = await workspaceFor(invocation);
  const { status, state, diagnostics } = await workspace.converge({ ...options, onEvent: new Progress(view).onEvent });
  view.report(diagnostics);
  if (status !== "complete") return 1;
  if (state) showOutputs(view, state.details.outputs);
  return 0;
}

async function applyInRounds(invocation: Invocation, mode?: PlanOptions["mode"]): Promise<number> {
  const { flags, view } = invocation;
  const options = planOptions(invocation, mode);
  if (!options || !canBeApproved(invocation)) return 1;
  const progress = new Progress(view);
  const started = Date.now();
  let imports = 0;
  const workspace = await workspaceFor(invocation);
  const result = await workspace.converge({
    ...options,
    maxRounds: flags.count("max-rounds"),
    onEvent: progress.onEvent,
    onPlan(plan, round) {
      if (round > 1 || (plan.details && summarizePlan(plan.details).deferred > 0)) announceRound(view, round);
      showPlan(view, plan);
    },
    async approve({ details: plan, workspace: name }) {
      if (!plan) return false;
      const question = `This is the workspace "${name}". ${QUESTIONS[plan.mode]}`;
      const isApproved = !plan.applyable || (await askApproval(invocation, question));
      if (isApproved) imports += summarizePlan(plan).import;
      if (isApproved && plan.applyable && flags.isOn("auto-approve")) view.line();
      return isApproved;
    },
  });
  const counts = { ...progress.counts, import: imports };
  return showEnding(view, { ...result, outputs: result.state?.details.outputs, counts, mode: options.mode, started });
}

async function applySaved(invocation: Invocation, path: string): Promise<number> {
  const { view } = invocation;
  const workspace = await workspaceFor(invocation);
  const plan = view.take(await workspace.loadPlan(path));
  if (!plan?.details) return 1;
  const { mode } = plan.details;
  warnOfPlanningFlags(invocation, path, mode);
  if (plan.ok) planEvents(view, plan.details);
  const progress = new Progress(view);
  const started = Date.now();
  const result = await workspace.apply(plan, { ...operationOptions(invocation), onEvent: progress.onEvent });
  const counts = { ...progress.counts, import: summarizePlan(plan.details).import };
  const exit = showEnding(view, { ...result, outputs: result.state?.details.outputs, counts, mode, started });
  const owed = plan.details.owedReplacements.map(({ text }) => `\n  ${text}`).join("");
  if (owed && result.state) {
    const detail = `These were deferred while their replace_triggered_by fired. Give each to the next plan with -replace:${owed}`;
    view.report([warning("Replacements are still owed", detail)]);
  }
  return exit;
}
