import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Plan } from "@planwalk/plans";
import { planParagraphs, withSecretsMarked } from "@planwalk/render";
import type { State } from "@planwalk/states";
import type { ApplyResult, WorkspacePlan } from "@planwalk/workspace";
import { planOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { showOutputs } from "../views/outputs.ts";
import { planEvents } from "../views/plan.ts";
import { Progress } from "../views/progress.ts";
import { taintedIn } from "../views/work-left.ts";
import { roundCommands } from "./rounds.ts";

const QUESTIONS: Readonly<Record<Plan["mode"], string>> = {
  normal: "Apply this plan?",
  destroy: "Destroy all of the above? It cannot be undone.",
  "refresh-only": "Record these changes in the state?",
};

export const { plan, apply, destroy, why } = roundCommands<WorkspacePlan>(async (invocation, manner) => {
  const { dir, flags, view } = invocation;
  const workspace = await workspaceFor(invocation);
  const progress = new Progress(view);
  const onEvent = manner?.isQuiet ? undefined : progress.onEvent;
  return {
    ...workspace,
    applyCommand: "planwalk apply",
    progress,
    async plan(options) {
      const path = flags.text("generate-config-out");
      const isThere = () => path !== undefined && existsSync(resolve(dir, path));
      const wasThere = isThere();
      const made = await workspace.plan({ ...options, onEvent, generateConfigOut: path });
      if (!wasThere && isThere())
        view.line(`Resource blocks for the imports are now in ${path}. Review them.`, "attention");
      return made;
    },
    apply: (made, options) => workspace.apply(made, { ...options, onEvent }).then(withOutputs),
    converge: (options) => workspace.converge({ ...options, onEvent }).then(withOutputs),
    whole: ({ details }) => details,
    show: async (made, whole) =>
      view.isJson ? planEvents(view, whole) : view.paragraphs(planParagraphs(whole, view.style, await made.notes())),
    question: (made, mode) => `This is the workspace "${made.workspace}". ${QUESTIONS[mode]}`,
  };
});

const outputsToShow = (state: State) => withSecretsMarked(state.outputs, [state]);

function withOutputs<Result extends Pick<ApplyResult, "state">>(result: Result) {
  return {
    ...result,
    outputs: result.state && outputsToShow(result.state.details),
    tainted: () => (result.state ? taintedIn(result.state.details) : []),
  };
}

export async function refresh(invocation: Invocation): Promise<number> {
  const { view } = invocation;
  const options = planOptions(invocation, "refresh-only");
  if (!options) return 1;
  const workspace = await workspaceFor(invocation);
  const { status, state, diagnostics } = await workspace.converge({ ...options, onEvent: new Progress(view).onEvent });
  view.report(diagnostics);
  if (status !== "complete") return 1;
  if (state) showOutputs(view, outputsToShow(state.details));
  return 0;
}
