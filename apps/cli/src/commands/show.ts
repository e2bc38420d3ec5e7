import { basename } from "node:path";
import { pageDocument } from "@planwalk/page/document.ts";
import { describePage } from "@planwalk/page/report/page.ts";
import { looksLikeSavedPlan } from "@planwalk/plans/internal";
import { planParagraphs, renderPlanMarkdown, stateParagraphs } from "@planwalk/render";
import { stateToJson } from "@planwalk/states";
import { fileState } from "@planwalk/workspace";
import { readBytes } from "../arguments/input-file.ts";
import { workspaceFor } from "../arguments/options.ts";
import type { Invocation } from "../command.ts";
import { showConfiguration } from "./show-configuration.ts";

export async function show(invocation: Invocation): Promise<number> {
  const { args, dir, flags, view } = invocation;
  const planPath = flags.text("plan");
  const path = planPath ?? args[0];
  if ([planPath, args[0], flags.isOn("latest-state")].filter(Boolean).length > 1)
    return view.fail("Conflicting flags", "Choose one of -plan, -state and a file.");
  const [format, other] = (["html", "markdown", "json"] as const).filter((name) => flags.isOn(name));
  if (other) return view.fail("Conflicting flags", `Choose -${format} or -${other}.`);
  if (flags.isOn("config-json") || flags.text("module") !== undefined) return showConfiguration(invocation);
  if (path !== undefined) {
    const bytes = await readBytes(invocation, path === "-" ? "./-" : path);
    if (!bytes) return 1;
    if (planPath || looksLikeSavedPlan(bytes)) return showSavedPlan(invocation, path);
  }
  if (format && format !== "json")
    return view.fail("A saved plan is needed", `-${format} shows a plan from plan -out=FILE.`);
  const workspace = await workspaceFor(invocation, path === undefined ? {} : { state: fileState(path, { dir }) });
  const described = view.take(await workspace.state.describe());
  if (!described) return 1;
  const { state, schemas, terraformVersion } = described;
  if (flags.isOn("json"))
    return view.conclude(stateToJson(state, schemas, terraformVersion), (json) => view.document(json));
  return view.conclude(stateParagraphs(state, schemas, view.style), (text) => view.paragraphs(text));
}

async function showSavedPlan(invocation: Invocation, path: string): Promise<number> {
  const { flags, view } = invocation;
  const workspace = await workspaceFor(invocation);
  const loaded = await workspace.loadPlan(path);
  // The configuration's warnings were given when the plan was made.
  const plan = loaded.ok ? loaded.value : view.take<never>(loaded);
  if (!plan || !plan.details) return 1;
  if (flags.isOn("json")) return view.conclude(await workspace.planJson(plan), (json) => view.document(json));
  if (flags.isOn("html")) {
    const graph = view.take(await workspace.graph({ plan }));
    if (!graph) return 1;
    const answers = { notes: await plan.notes(), whyEach: (addresses: readonly string[]) => plan.whyEach(addresses) };
    view.rendered(await pageDocument(await describePage(basename(path), plan.details, answers, graph)));
  } else if (flags.isOn("markdown")) view.rendered(renderPlanMarkdown(plan.details));
  else view.paragraphs(planParagraphs(plan.details, view.style, await plan.notes()));
  return 0;
}
