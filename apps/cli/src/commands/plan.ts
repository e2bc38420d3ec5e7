import { summarizePlan } from "@planwalk/plans";
import { planOptions, workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { showPlan } from "../views/plan.ts";
import { Progress } from "../views/progress.ts";

export async function plan(invocation: Invocation): Promise<number> {
  const { flags, view } = invocation;
  const options = planOptions(invocation);
  if (!options) return 1;
  const workspace = await workspaceFor(invocation);
  const plan = await workspace.plan({ ...options, onEvent: new Progress(view).onEvent });
  showPlan(view, plan);

  // A failed plan is saved too, for `show` to explain. It cannot be applied.
  const path = flags.text("out");
  if (path && plan.details && view.report((await workspace.savePlan(plan, path)).diagnostics) !== 0) return 1;
  if (!plan.ok || !plan.details) return 1;
  if (path) view.rendered("\n");
  const hint = view.givesHints ? ' Give that file to "planwalk apply" to do exactly this.' : "";
  if (path) view.line(`The plan is saved in ${path}.${hint}`);
  const hasWork = plan.details.applyable || summarizePlan(plan.details).deferred > 0;
  return hasWork && flags.isOn("detailed-exitcode") ? 2 : 0;
}
