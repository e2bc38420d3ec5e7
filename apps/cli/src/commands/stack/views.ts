import { stackPlanParagraphs } from "@planwalk/render";
import { combinedPlan } from "@planwalk/stack-runtime";
import type { DeploymentPlan, StackEvent } from "@planwalk/workspace";
import { planEvents } from "../../views/plan.ts";
import { formatSeconds, Progress, secondsSince } from "../../views/progress.ts";
import type { View } from "../../views/view.ts";

type ComponentEvent = Extract<StackEvent, { type: "component" }>;

export async function showStackPlan(view: View, made: DeploymentPlan): Promise<void> {
  const plan = made.details;
  if (!plan) return;
  const whole = combinedPlan(plan);
  if (!view.isJson) view.paragraphs(stackPlanParagraphs({ ...plan, whole }, view.style, await made.notes()));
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
