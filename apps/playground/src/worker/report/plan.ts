import type { DependencyGraph } from "@planwalk/engine";
import type { Explainer } from "@planwalk/explain";
import { describeInstances } from "@planwalk/page/report/instances.ts";
import { type Plan, summarizePlan } from "@planwalk/plans";
import { renderPlan } from "@planwalk/render";
import { MOST_LISTED, type PlanReport } from "../../messages.ts";
import { excerpt, linesOf } from "./excerpt.ts";
import { holdupsOf } from "./holdups.ts";

/** All that the page shows of a plan, cut to a size that it can draw at once. */
export async function describePlan(
  plan: Plan,
  explainer: Explainer,
  edges: DependencyGraph["edges"],
): Promise<PlanReport> {
  const notes = await explainer.notes();
  return {
    ...(await describeInstances(plan, { ...explainer, notes }, MOST_LISTED)),
    edges,
    summary: summarizePlan(plan),
    applyable: plan.applyable,
    complete: plan.complete,
    holdups: excerpt(holdupsOf(plan), 20),
    planText: linesOf(renderPlan(plan, { color: true }, notes)),
  };
}
