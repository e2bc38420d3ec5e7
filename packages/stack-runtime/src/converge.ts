import { type ConvergeOptions, type ConvergeResult, convergeWith } from "@planwalk/engine/internal";
import { combinedPlan, type StackPlan } from "./plan/stack-plan.ts";

/** How to plan, approve and apply one round of a stack. */
export type StackConvergeOptions = ConvergeOptions<StackPlan>;

/** Plans and applies until nothing is deferred. The rounds are those of a root module. */
export function convergeStack(options: StackConvergeOptions): Promise<ConvergeResult> {
  return convergeWith(options, combinedPlan);
}
