import { type Diagnostic, type Outcome, warning } from "@planwalk/diagnostics/internal";
import { type Plan, summarizePlan } from "@planwalk/plans";
import type { PlanOptions } from "@planwalk/workspace";
import { operationOptions, planOptions, warnOfPlanningFlags } from "../arguments/options.ts";
import type { Handler, Invocation } from "../command.ts";
import { askApproval, canBeApproved } from "../views/approval.ts";
import type { Progress } from "../views/progress.ts";
import { announceRound, type Ending, showEnding } from "../views/rounds.ts";
import type { View } from "../views/view.ts";

// The commands that plan and apply, for a root module and for a stack.

interface Made {
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
}

type Options = Omit<PlanOptions, "onEvent">;
type Applied = Pick<Ending, "status" | "diagnostics" | "outputs">;

interface Rounds<P> {
  readonly maxRounds: number | undefined;
  onPlan(made: P, round: number): void;
  approve(): Promise<boolean>;
}

/** A project of either kind, opened for one command. Its calls show their progress. */
export interface Project<P extends Made> {
  /** What applies a saved plan. */
  readonly applyCommand: string;
  readonly progress: Pick<Progress, "counts">;
  plan(options: Options): Promise<P>;
  savePlan(made: P, path: string): Promise<Outcome<void>>;
  loadPlan(path: string): Promise<Outcome<P>>;
  apply(made: P, options: Options): Promise<Applied>;
  converge(options: Options & Rounds<P>): Promise<Applied & Pick<Ending, "rounds">>;
  /** All of its changes as one plan. Absent if planning never began. */
  whole(made: P): Plan | undefined;
  defers(whole: Plan): boolean;
  show(made: P, whole: Plan): void;
  question(made: P, mode: Plan["mode"]): string;
}

export type OpenProject<P extends Made> = (invocation: Invocation) => Promise<Project<P>>;

export function roundCommands<P extends Made>(open: OpenProject<P>): Record<"plan" | "apply" | "destroy", Handler> {
  return {
    plan: (invocation) => plan(invocation, open),
    apply(invocation) {
      const [path] = invocation.args;
      return path === undefined ? converge(invocation, open) : applySaved(invocation, open, path);
    },
    destroy: (invocation) => converge(invocation, open, "destroy"),
  };
}

/** What a failed plan had found before its errors is shown too, as it often explains them. */
function showRound<P extends Made>(view: View, project: Project<P>, made: P, whole: Plan | undefined): void {
  if (whole && (made.ok || whole.changes.some(({ action }) => action !== "no-op"))) {
    view.line();
    project.show(made, whole);
  }
  view.report(made.diagnostics);
}

async function plan<P extends Made>(invocation: Invocation, open: OpenProject<P>): Promise<number> {
  const { flags, view } = invocation;
  const options = planOptions(invocation);
  if (!options) return 1;
  const project = await open(invocation);
  const made = await project.plan(options);
  const whole = project.whole(made);
  showRound(view, project, made, whole);

  // A failed plan is saved too, for `show` to explain. It cannot be applied.
  const path = flags.text("out");
  if (path && whole && view.report((await project.savePlan(made, path)).diagnostics) !== 0) return 1;
  if (!made.ok || !whole) return 1;
  if (path) view.rendered("\n");
  const hint = view.givesHints ? ` Give that file to "${project.applyCommand}" to do exactly this.` : "";
  if (path) view.line(`The plan is saved in ${path}.${hint}`);
  return (whole.applyable || project.defers(whole)) && flags.isOn("detailed-exitcode") ? 2 : 0;
}

async function converge<P extends Made>(
  invocation: Invocation,
  open: OpenProject<P>,
  mode?: Plan["mode"],
): Promise<number> {
  const { flags, view } = invocation;
  const options = planOptions(invocation, mode);
  if (!options || !canBeApproved(invocation)) return 1;
  const started = Date.now();
  const project = await open(invocation);
  let latest: { made: P; whole: Plan } | undefined;
  let imports = 0;
  const result = await project.converge({
    ...options,
    maxRounds: flags.count("max-rounds"),
    onPlan(made, round) {
      const whole = project.whole(made);
      latest = whole && { made, whole };
      if (round > 1 || (whole && project.defers(whole))) announceRound(view, round);
      showRound(view, project, made, whole);
    },
    async approve() {
      if (!latest) return false;
      const { made, whole } = latest;
      if (whole.applyable && !(await askApproval(invocation, project.question(made, whole.mode)))) return false;
      imports += summarizePlan(whole).import;
      if (whole.applyable && flags.isOn("auto-approve")) view.line();
      return true;
    },
  });
  const counts = { ...project.progress.counts, import: imports };
  return showEnding(view, { ...result, counts, mode: options.mode, started });
}

async function applySaved<P extends Made>(invocation: Invocation, open: OpenProject<P>, path: string): Promise<number> {
  const { view } = invocation;
  const project = await open(invocation);
  const made = view.take(await project.loadPlan(path));
  const whole = made && project.whole(made);
  if (!made || !whole) return 1;
  warnOfPlanningFlags(invocation, path, whole.mode);
  if (made.ok && view.isJson) project.show(made, whole);
  const started = Date.now();
  const { status, diagnostics, outputs } = await project.apply(made, operationOptions(invocation));
  const counts = { ...project.progress.counts, import: summarizePlan(whole).import };
  const exit = showEnding(view, { status, diagnostics, outputs, counts, mode: whole.mode, started });
  const owed = whole.owedReplacements.map(({ text }) => `\n  ${text}`).join("");
  if (owed && outputs) {
    const detail = `These were deferred while their replace_triggered_by fired. Give each to the next plan with -replace:${owed}`;
    view.report([warning("Replacements are still owed", detail)]);
  }
  return exit;
}
