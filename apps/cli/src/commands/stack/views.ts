import { stackPlanParagraphs } from "@planwalk/render";
import { combinedPlan, type StackPlan } from "@planwalk/stack-runtime";
import type { StackEvent } from "@planwalk/workspace";
import { planEvents } from "../../views/plan.ts";
import { formatSeconds, Progress, secondsSince } from "../../views/progress.ts";
import type { View } from "../../views/view.ts";

type ComponentEvent = Extract<StackEvent, { type: "component" }>;

export function showStackPlan(view: View, plan: StackPlan, whole = combinedPlan(plan)): void {
  if (!view.isJson) view.paragraphs(stackPlanParagraphs({ ...plan, whole }, view.style));
  for (const { address, action, plan: own } of plan.components) {
    const change = { address: address.text, actions: [action], complete: own.complete };
    view.event("component_change", `${address.text}: ${action}`, { change });
  }
  planEvents(view, whole);
}

/** The progress of resources, and around it that of their components. */
export class StackProgress {
  readonly resources: Progress;
  readonly #view: View;
  readonly #started = new Map<string, number>();

  constructor(view: View) {
    this.#view = view;
    this.resources = new Progress(view);
  }

  readonly onEvent = (event: StackEvent): void => {
    if (event.type === "component") this.#component(event);
    else this.resources.onEvent(event);
  };

  #component({ address, phase, action, status }: ComponentEvent): void {
    if (status === "begin") this.#started.set(address, Date.now());
    const time = formatSeconds(secondsSince(this.#started.get(address) ?? Date.now()));
    const words = {
      pending: "waiting",
      begin: phase === "plan" ? "planning..." : `applying (${action})...`,
      end: `done after ${time}`,
      error: "failed",
      skipped: "not applied in this round",
    }[status];
    this.#view.event("component_progress", `${address}: ${words}`, {
      hook: { component: address, phase, action, status },
    });
    if (phase === "apply" && status !== "pending") this.#view.line(`${address}: ${words}`, "bold");
  }
}
