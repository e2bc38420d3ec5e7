export { applyStack, type StackApplyOptions, type StackApplyResult } from "./apply/apply.ts";
export { loadStack } from "./config/load.ts";
export type { StackConfig } from "./config/model.ts";
export { memoryStack, type StackSource } from "./config/source.ts";
export { convergeStack, type StackConvergeOptions } from "./converge.ts";
export { planStack, type StackPlanOptions, type StackPlanResult } from "./plan/plan.ts";
export { combinedPlan, type StackPlan } from "./plan/stack-plan.ts";
export { type RunStackOptions, type RunStackResult, runStack } from "./run-stack.ts";
export { emptyStackState, type StackState } from "./state/stack-state.ts";
