export { type Action, type ActionReason, type Change, isReplace, type OutputChange } from "./change.ts";
export { emptyDeferredModules, type Plan, type PlanSummary, summarizePlan } from "./plan.ts";
