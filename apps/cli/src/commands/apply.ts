import { warning } from "@planwalk/diagnostics";
import { type Plan, summarizePlan } from "@planwalk/plans";
import type { ApplyResult, ConvergeResult, PlanOptions } from "@planwalk/workspace";
import { planOptions, runOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { askApproval } from "../views/approval.ts";
import { type Counts, countFields } from "../views/event-fields.ts";
import { showOutputs } from "../views/outputs.ts";
import { deferredCount, planEvents, showPlan } from "../views/plan.ts";
import { formatSeconds, Progress } from "../views/progress.ts";

const PLANNING_FLAGS = [
  "destroy",
  "refresh-only",
  "refresh",
  "replace",
  "target",
  "allow-deferral",
  "max-rounds",
] as const;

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
  if (!options) return 1;
  if (view.isJson && !flags.isOn("auto-approve")) {
    return view.fail(
      "Approval is needed",
      "With -json there is no one to ask. Add -auto-approve, or apply a saved plan.",
    );
  }
  const progress = new Progress(view);
  const started = Date.now();
  let imports = 0;
  const workspace = await workspaceFor(invocation);
  const result = await workspace.converge({
    ...options,
    maxRounds: flags.count("max-rounds"),
    onEvent: progress.onEvent,
    onPlan(plan, round) {
      if (round > 1 || (plan.details && deferredCount(plan.details) > 0)) {
        view.line();
        view.line(`Round ${round}`, "attention");
        view.event("round", `Round ${round}`, { round });
      }
      showPlan(view, plan);
    },
    async approve({ details: plan }) {
      if (!plan) return false;
      const isApproved = !plan.applyable || (await askApproval(invocation, QUESTIONS[plan.mode]));
      if (isApproved) imports += summarizePlan(plan).import;
      if (isApproved && plan.applyable && flags.isOn("auto-approve")) view.line();
      return isApproved;
    },
  });
  return conclude(invocation, result, { counts: { ...progress.counts, import: imports }, mode: options.mode, started });
}

async function applySaved(invocation: Invocation, path: string): Promise<number> {
  const { flags, view } = invocation;
  const misplaced = PLANNING_FLAGS.find((name) => flags.text(name) !== undefined);
  const workspace = await workspaceFor(invocation);
  const plan = view.take(await workspace.loadPlan(path));
  if (!plan?.details) return 1;
  const { mode } = plan.details;
  if (misplaced && misplaced !== mode) {
    view.report([
      warning("A flag has no effect", `-${misplaced} shapes a new plan, and ${path} is applied as it was saved.`),
    ]);
  }
  if (plan.ok) planEvents(view, plan.details);
  const progress = new Progress(view);
  const started = Date.now();
  const result = await workspace.apply(plan, { ...runOptions(invocation), onEvent: progress.onEvent });
  const counts = { ...progress.counts, import: summarizePlan(plan.details).import };
  const exit = conclude(invocation, result, { counts, mode, started });
  const owed = plan.details.owedReplacements.map(({ text }) => `\n  ${text}`).join("");
  if (owed && result.state) {
    const detail = `These were deferred while their replace_triggered_by fired. Give each to the next plan with -replace:${owed}`;
    view.report([warning("Replacements are still owed", detail)]);
  }
  return exit;
}

function conclude(
  { view, args }: Invocation,
  result: ApplyResult | ConvergeResult,
  { counts, mode, started }: { counts: Counts; mode: PlanOptions["mode"]; started: number },
): number {
  const hasErrors = view.report(result.diagnostics) !== 0;
  const rounds = "rounds" in result ? result.rounds : 1;
  if (!hasErrors && result.status === "declined")
    view.line(`${rounds > 1 ? `Round ${rounds}` : "The plan"} was not applied.`);
  if (!hasErrors && result.status === "cancelled") view.fail("Interrupted", "The state records all that was done.");
  // A saved plan is one round by design, so work that is left over is no failure.
  const isDone = result.status === "complete" || (result.status === "deferred" && args.length > 0);
  if (!isDone || hasErrors) return 1;

  const imported = counts.import > 0 ? `${counts.import} imported, ` : "";
  const time = formatSeconds(Math.round((Date.now() - started) / 1000)) + (rounds > 1 ? ` and ${rounds} rounds` : "");
  const message = `Done in ${time}: ${imported}${counts.add} added, ${counts.change} changed, ${counts.remove} destroyed.`;
  view.line();
  view.line(message, "success");
  view.event("change_summary", message, { changes: countFields(counts, mode === "destroy" ? "destroy" : "apply") });
  if (result.status === "deferred")
    view.line("Some changes were deferred. Plan and apply again to go on.", "attention");
  if (result.state) showOutputs(view, result.state.details.outputs);
  return 0;
}
