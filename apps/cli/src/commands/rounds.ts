import type { Diagnostic, Outcome } from "@planwalk/diagnostics";
import { type Why, whyToJson } from "@planwalk/explain/internal";
import { hasDeferrals, type Plan, summarizePlan } from "@planwalk/plans/internal";
import { renderWhy } from "@planwalk/render";
import type { PlanOptions } from "@planwalk/workspace";
import { operationOptions, planOptions, warnOfPlanningFlags } from "../arguments/options.ts";
import type { Handler, Invocation } from "../command.ts";
import { askApproval, canBeApproved } from "../views/approval.ts";
import type { Progress } from "../views/progress.ts";
import { announceRound, type Ending, showEnding } from "../views/rounds.ts";
import type { View } from "../views/view.ts";
import type { Standing } from "../views/work-left.ts";
import { profiled } from "./profiled.ts";

// The commands that plan and apply, for a root module and for a stack.

interface Made {
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  why(address: string): Promise<Outcome<Why>>;
}

type Options = Omit<PlanOptions, "onEvent">;
type Applied = Pick<Ending, "status" | "diagnostics" | "outputs" | "rounds"> & { tainted(): readonly string[] };

interface Rounds<P> {
  readonly maxRounds: number | undefined;
  onPlan(made: P, round: number): void;
  approve(): Promise<boolean>;
}

interface Onward<P> extends Omit<Rounds<P>, "approve"> {
  readonly planNext: boolean;
  readonly continue: boolean;
}

const defers = (whole: Plan) => !whole.errored && hasDeferrals(whole);

/** A project of either kind, opened for one command. Its calls show their progress. */
export interface Project<P extends Made> {
  /** What applies a saved plan. */
  readonly applyCommand: string;
  readonly progress: Pick<Progress, "counts" | "fates" | "listeners">;
  plan(options: Options & { preview: boolean }): Promise<P>;
  savePlan(made: P, path: string): Promise<Outcome<void>>;
  loadPlan(path: string): Promise<Outcome<P>>;
  apply(made: P, options: Options & Onward<P>): Promise<Applied & { readonly next?: P | undefined }>;
  converge(options: Options & Rounds<P>): Promise<Applied>;
  /** All of its changes as one plan. Absent if planning never began. */
  whole(made: P): Plan | undefined;
  show(made: P, whole: Plan): Promise<void>;
  question(made: P, mode: Plan["mode"]): string;
}

export type OpenProject<P extends Made> = (
  invocation: Invocation,
  manner?: { isQuiet: boolean },
) => Promise<Project<P>>;

export function roundCommands<P extends Made>(
  open: OpenProject<P>,
): Record<"plan" | "apply" | "destroy" | "why", Handler> {
  const timed =
    (command: (invocation: Invocation, open: OpenProject<P>) => Promise<number>): Handler =>
    (invocation) =>
      profiled(invocation, (watch) =>
        command(invocation, async () => {
          const project = await open(invocation);
          watch(project.progress);
          return project;
        }),
      );
  return {
    plan: timed(plan),
    apply: timed((invocation, opener) => {
      const [path] = invocation.args;
      return path === undefined ? converge(invocation, opener) : applySaved(invocation, opener, path);
    }),
    destroy: timed((invocation, opener) => converge(invocation, opener, "destroy")),
    why: (invocation) => why(invocation, open),
  };
}

/** What a failed plan had found before its errors is shown too, as it often explains them. */
async function showRound<P extends Made>(
  view: View,
  project: Project<P>,
  made: P,
  whole: Plan | undefined,
): Promise<void> {
  if (whole && (made.ok || whole.changes.some(({ action }) => action !== "no-op"))) {
    view.line();
    await project.show(made, whole);
    const { add, change, remove, deferred } = summarizePlan(whole);
    view.headline = `${add} to add, ${change} to change, ${remove} to destroy, ${deferred} deferred`;
  }
  view.report(made.diagnostics);
}

async function plan<P extends Made>(invocation: Invocation, open: OpenProject<P>): Promise<number> {
  const { flags, view } = invocation;
  const options = planOptions(invocation);
  if (!options) return 1;
  const project = await open(invocation);
  const made = await project.plan({ ...options, preview: flags.text("out") === undefined });
  const whole = project.whole(made);
  await showRound(view, project, made, whole);

  // A failed plan is saved too, for `show` to explain. It cannot be applied.
  const path = flags.text("out");
  if (path && whole && view.report((await project.savePlan(made, path)).diagnostics) !== 0) return 1;
  if (!made.ok || !whole) return 1;
  if (path) view.rendered("\n");
  const hint = view.givesHints ? ` Give that file to "${project.applyCommand}" to do exactly this.` : "";
  if (path) view.line(`The plan is saved in ${path}.${hint}`);
  return (whole.applyable || defers(whole)) && flags.isOn("detailed-exitcode") ? 2 : 0;
}

async function why<P extends Made>(invocation: Invocation, open: OpenProject<P>): Promise<number> {
  const { args, flags, view } = invocation;
  const options = planOptions(invocation);
  if (!options) return 1;
  const project = await open(invocation, { isQuiet: true });
  const path = flags.text("plan");
  const made =
    path === undefined ? await project.plan({ ...options, preview: true }) : view.take(await project.loadPlan(path));
  if (!made || (!made.ok && view.report(made.diagnostics) !== 0)) return 1;
  if (path !== undefined) warnOfPlanningFlags(invocation, path, undefined);
  return view.conclude(await made.why(args[0] ?? ""), (chain) => {
    if (flags.isOn("json")) view.document(whyToJson(chain));
    else view.rendered(renderWhy(chain, view.style));
  });
}

async function converge<P extends Made>(
  invocation: Invocation,
  open: OpenProject<P>,
  mode?: Plan["mode"],
): Promise<number> {
  const { flags, view } = invocation;
  const options = planOptions(invocation, mode);
  if (!options) return 1;
  if (flags.isOn("continue") || flags.text("next-out") !== undefined)
    return view.fail(
      "A saved plan is needed",
      "-continue and -out go on from a saved plan. Name one, or leave them out.",
    );
  if (!canBeApproved(invocation)) return 1;
  const started = Date.now();
  const project = await open(invocation);
  let latest: { made: P; whole: Plan } | undefined;
  let imports = 0;
  let applied: Plan | undefined;
  const result = await project.converge({
    ...options,
    maxRounds: flags.count("max-rounds"),
    async onPlan(made, round) {
      const whole = project.whole(made);
      latest = whole && { made, whole };
      if (round > 1 || (whole && defers(whole))) announceRound(view, round);
      await showRound(view, project, made, whole);
    },
    async approve() {
      if (!latest) return false;
      const { made, whole } = latest;
      if (whole.applyable && !(await askApproval(invocation, project.question(made, whole.mode)))) return false;
      imports += summarizePlan(whole).import;
      applied = whole;
      if (whole.applyable && flags.isOn("auto-approve")) view.line();
      return true;
    },
  });
  const counts = { ...project.progress.counts, import: imports };
  view.headline = `${counts.add} added, ${counts.change} changed, ${counts.remove} destroyed`;
  const command = mode === "destroy" ? project.applyCommand.replace(/apply$/, "destroy") : project.applyCommand;
  const onward = `To go on, run "${command}" again with the same flags.`;
  const standing = () => applied && standingOf(project, result, applied, latest?.whole, onward);
  return showEnding(view, { ...result, counts, mode: options.mode, started, isSaved: false, standing });
}

async function applySaved<P extends Made>(invocation: Invocation, open: OpenProject<P>, path: string): Promise<number> {
  const { view, flags } = invocation;
  const project = await open(invocation);
  const made = view.take(await project.loadPlan(path));
  const whole = made && project.whole(made);
  if (!made || !whole) return 1;
  warnOfPlanningFlags(invocation, path, whole.mode);
  if (made.ok && view.isJson) await project.show(made, whole);
  const started = Date.now();
  const nextPath = flags.text("next-out");
  const plans = [whole];
  const result = await project.apply(made, {
    ...operationOptions(invocation),
    planNext: nextPath !== undefined,
    continue: flags.isOn("continue"),
    maxRounds: flags.count("max-rounds"),
    async onPlan(next, round) {
      const ofNext = project.whole(next);
      if (ofNext) plans.push(ofNext);
      announceRound(view, round);
      await showRound(view, project, next, ofNext);
    },
  });
  const saving = result.next && nextPath !== undefined ? await project.savePlan(result.next, nextPath) : undefined;
  const onward = saving?.ok
    ? `The plan of the next round is saved in ${nextPath}. To go on, review it and run "${project.applyCommand} ${nextPath}".`
    : `To go on, make a new plan and give it to "${project.applyCommand}".`;
  const applied = plans.slice(0, result.rounds);
  const imports = applied.reduce((sum, plan) => sum + summarizePlan(plan).import, 0);
  const last = applied.at(-1);
  return showEnding(view, {
    ...result,
    diagnostics: [...result.diagnostics, ...(saving?.diagnostics ?? [])],
    counts: { ...project.progress.counts, import: imports },
    mode: whole.mode,
    started,
    isSaved: true,
    standing: () => last && standingOf(project, result, last, plans.at(-1), onward),
  });
}

/** A plan that failed tells less of what is left than the one before it. */
function standingOf<P extends Made>(
  { progress }: Project<P>,
  { tainted }: Applied,
  applied: Plan,
  latest: Plan | undefined,
  onward: string,
): Standing {
  const plan = latest && !latest.errored ? latest : applied;
  return { plan, wasApplied: plan === applied, fates: progress.fates, tainted: tainted(), onward };
}
