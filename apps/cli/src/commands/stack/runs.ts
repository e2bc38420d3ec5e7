import { warning } from "@planwalk/diagnostics";
import { type Plan, summarizePlan } from "@planwalk/plans";
import { combinedPlan, type StackPlan } from "@planwalk/stack-runtime";
import type { StackPlanOptions, StackResult } from "@planwalk/workspace";
import { planOptions, runOptions } from "../../arguments/options.ts";
import type { Invocation } from "../../command.ts";
import { askApproval } from "../../views/approval.ts";
import { countFields } from "../../views/event-fields.ts";
import { showOutputs } from "../../views/outputs.ts";
import { stackFor } from "./open.ts";
import { StackProgress, showRound, showStackPlan } from "./views.ts";

function stackPlanOptions(
  invocation: Invocation,
  progress: StackProgress,
  mode?: Plan["mode"],
): StackPlanOptions | undefined {
  const options = planOptions(invocation, mode);
  return options && { ...options, onEvent: progress.onEvent };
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
  if (!options) return 1;
  if (view.isJson && !flags.isOn("auto-approve"))
    return view.fail("Approval is needed", "-json cannot ask for it. Add -auto-approve, or apply a saved plan.");
  const applied: StackPlan[] = [];
  const result = await (await stackFor(invocation)).converge({
    ...options,
    maxRounds: flags.count("max-rounds"),
    onPlan(made, round) {
      if (round > 1 || (made.ok && !made.details?.root.complete)) {
        view.event("round", `Round ${round}`, { round });
        view.line();
        view.line(`Round ${round}`, "attention");
      }
      showRound(view, made);
    },
    async approve(made) {
      const question =
        made.root.mode === "destroy" ? "Destroy these components? It cannot be undone." : "Apply this plan?";
      if (made.root.applyable && !(await askApproval(invocation, question))) return false;
      applied.push(made);
      return true;
    },
  });
  return conclude(invocation, result, progress, applied);
}

async function applySaved(invocation: Invocation, path: string): Promise<number> {
  const { flags, view } = invocation;
  const stack = await stackFor(invocation);
  const saved = view.take(await stack.loadPlan(path));
  if (!saved?.details) return 1;
  for (const name of ["destroy", "refresh-only", "refresh", "replace", "max-rounds"] as const) {
    if (flags.text(name) !== undefined && name !== saved.details.root.mode)
      view.report([warning("A flag has no effect", `${path} is applied as it was saved, whatever -${name} says.`)]);
  }
  if (saved.ok && view.isJson) showStackPlan(view, saved.details);
  const progress = new StackProgress(view);
  const result = await stack.apply(saved, { ...runOptions(invocation), onEvent: progress.onEvent });
  return conclude(invocation, result, progress, [saved.details]);
}

function conclude(
  { view, args }: Invocation,
  result: StackResult,
  progress: StackProgress,
  applied: readonly StackPlan[],
): number {
  const { status, rounds, state } = result;
  if (view.report(result.diagnostics) !== 0) return 1;
  if (status === "declined") view.line(`Round ${rounds} was not applied.`);
  if (status === "cancelled") return view.fail("Interrupted", "The state has what each component had done.");
  // A saved plan is one round, so it may well leave work.
  if (status !== "complete" && !(status === "deferred" && args.length > 0)) return 1;

  const imported = applied.reduce((sum, made) => sum + summarizePlan(combinedPlan(made)).import, 0);
  const counts = { ...progress.resources.counts, import: imported };
  const parts = [`${counts.add} added`, `${counts.change} changed`, `${counts.remove} destroyed`];
  const message = `Done${rounds > 1 ? ` in ${rounds} rounds` : ""}: ${imported > 0 ? `${imported} imported, ` : ""}${parts.join(", ")}.`;
  const operation = applied[0]?.root.mode === "destroy" ? "destroy" : "apply";
  view.event("change_summary", message, { changes: countFields(counts, operation) });
  view.line();
  view.line(message, "success");
  if (status === "deferred") view.line("The stack needs another round. Plan and apply again.", "attention");
  if (state) showOutputs(view, state.outputs);
  return 0;
}
