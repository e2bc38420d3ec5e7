import { graphView } from "@planwalk/page/graph/view.ts";
import { type Child, html } from "@planwalk/page/views/dom.ts";
import { notice } from "@planwalk/page/views/parts.ts";
import { terminalView } from "@planwalk/page/views/terminal.ts";
import type { Excerpt, PlanReport } from "../../messages.ts";
import type { Session } from "../session.ts";
import { instancesView } from "./instances.ts";
import { omission, type Reveal } from "./parts.ts";

export const PANELS = ["Instances", "Plan", "Graph", "State"] as const;
export type PanelName = (typeof PANELS)[number];

interface Moves {
  readonly reveal: Reveal;
  /** Goes to the instances of a block. */
  readonly pick: (block: string) => void;
}

const textView = (lines: Excerpt<string>) => [terminalView(lines.items.join("\n")), omission(lines, "line")];

function planView(name: Exclude<PanelName, "State">, plan: PlanReport, { reveal, pick }: Moves): Child[] {
  switch (name) {
    case "Instances":
      return instancesView(plan, reveal);
    case "Plan":
      return textView(plan.planText);
    case "Graph":
      return [graphView(plan, pick)];
  }
}

export function panelView(name: PanelName, { world, report, lastPlan }: Session, moves: Moves): Child[] {
  if (name === "State") return world.kind === "stored" ? textView(world.text) : [];
  const hasErrors = report !== undefined && !report.plan;
  if (!lastPlan) return [hasErrors && notice("There is nothing to show until the configuration can be planned.")];
  const caveat = hasErrors && html("p", { class: "caveat" }, "Out of date: this is from the last plan without errors.");
  return [caveat, ...planView(name, lastPlan, moves)];
}
