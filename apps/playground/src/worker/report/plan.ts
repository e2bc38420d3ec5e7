import type { DependencyGraph } from "@planwalk/engine";
import { type Plan, summarizePlan } from "@planwalk/plans";
import { renderDiagnostics, renderPlan, renderState } from "@planwalk/render";
import type { Excerpt, PlanReport } from "../../messages.ts";
import { draw } from "./drawing.ts";
import { excerpt, shortened } from "./excerpt.ts";
import { holdupsOf } from "./holdups.ts";
import { instancesOf, nameOf } from "./instances.ts";

const STYLE = { color: true };

function linesOf(text: string): Excerpt<string> {
  const { items, omitted } = excerpt(text.trimEnd().split("\n"), 1500);
  return { items: items.map((line) => shortened(line, 1000)), omitted };
}

/** All that the page shows of a plan, cut to a size that it can draw at once. */
export function describePlan(plan: Plan, graph: DependencyGraph): PlanReport {
  const instances = instancesOf(plan);
  const state = renderState(plan.previousRunState, plan.schemas, STYLE);
  const listed = instances.map(({ change, status }) => ({ address: shortened(nameOf(change), 300), status }));
  return {
    summary: summarizePlan(plan),
    applyable: plan.applyable,
    complete: plan.complete,
    instances: excerpt(listed, 300),
    holdups: excerpt(holdupsOf(plan), 20),
    planText: linesOf(renderPlan(plan, STYLE)),
    stateText: linesOf(state.ok ? state.value : renderDiagnostics(state.diagnostics, STYLE)),
    drawing: draw(graph, instances),
  };
}
