import type { PlanReport } from "../../messages.ts";
import { type Child, html } from "../dom.ts";
import type { Session } from "../session.ts";
import { graphView } from "./graph.ts";
import { instancesView } from "./instances.ts";
import { notice, type Reveal } from "./parts.ts";
import { terminalView } from "./terminal.ts";

export const PANELS = ["Instances", "Plan", "Graph", "State"] as const;
export type PanelName = (typeof PANELS)[number];

function planView(name: PanelName, plan: PlanReport, reveal: Reveal): Child[] {
  switch (name) {
    case "Instances":
      return instancesView(plan, reveal);
    case "Plan":
      return terminalView(plan.planText);
    case "Graph":
      return graphView(plan.drawing);
    case "State":
      return terminalView(plan.stateText);
  }
}

export function panelView(name: PanelName, { report, lastPlan }: Session, reveal: Reveal): Child[] {
  const hasErrors = report !== undefined && !report.plan;
  if (!lastPlan) return [hasErrors && notice("There is nothing to show until the configuration can be planned.")];
  const caveat = hasErrors && html("p", { class: "caveat" }, "Out of date: this is from the last plan without errors.");
  return [caveat, ...planView(name, lastPlan, reveal)];
}
