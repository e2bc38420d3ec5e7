export type { Change } from "./change.ts";
export { planToJson } from "./json/plan-json.ts";
export { type Plan, type PlanSummary, summarizePlan } from "./plan.ts";
export { decodeSavedPlan } from "./saved/decode.ts";
export { encodeSavedPlan } from "./saved/encode.ts";
export type { SavedPlan } from "./saved/records.ts";
