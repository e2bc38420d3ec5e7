import { parseInstanceInStack } from "@planwalk/addrs/internal";
import type { Diagnostic } from "@planwalk/diagnostics";
import { type ConvergeResult, converge } from "@planwalk/engine";
import type { StackPlanResult } from "./plan/plan.ts";
import { combinedPlan, type StackPlan } from "./plan/stack-plan.ts";

/** How to plan, approve and apply one round of a stack. */
export interface StackConvergeOptions {
  /** Plans against the state that the last round left. Rounds count from 1. */
  plan(round: number, replace: readonly string[]): Promise<StackPlanResult>;
  approve?(plan: StackPlan, round: number): boolean | Promise<boolean>;
  apply(plan: StackPlan, round: number): Promise<{ readonly diagnostics: readonly Diagnostic[] }>;
  /** Full addresses, each to be replaced once. */
  readonly replace?: readonly string[];
  /** Default 10. */
  readonly maxRounds?: number;
}

/** Plans and applies until nothing is deferred. The engine judges progress, as it does for a root module. */
export function convergeStack(options: StackConvergeOptions): Promise<ConvergeResult> {
  let latest: StackPlan | undefined;
  let requested = options.replace ?? [];
  // The engine is given the combined plan, and the caller the one that it was made from.
  const latestPlan = (): StackPlan => {
    if (!latest) throw new Error("A round was applied before it was planned.");
    return latest;
  };
  return converge({
    maxRounds: options.maxRounds,
    async plan(round, owed) {
      const { plan, diagnostics } = await options.plan(round, [...requested, ...owed.map(({ text }) => text)]);
      latest = plan;
      const combined = plan && combinedPlan(plan);
      const planned = new Set(combined?.changes.map(({ address }) => address.text));
      requested = requested.filter((text) => !planned.has(canonical(text)));
      return { plan: combined, diagnostics };
    },
    approve: (_combined, round) => !options.approve || options.approve(latestPlan(), round),
    apply: (_combined, round) => options.apply(latestPlan(), round),
  });
}

function canonical(text: string): string {
  const parsed = parseInstanceInStack(text);
  return parsed.ok ? `${parsed.value.component.text}.${parsed.value.address.text}` : text;
}
