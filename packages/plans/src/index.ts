export { type Action, type ActionReason, type Change, isReplace, type OutputChange } from "./change.ts";
export { configurationJson } from "./json/configuration-json.ts";
export { planToJson } from "./json/plan-json.ts";
export {
  emptyDeferredModules,
  type Plan,
  type PlanSummary,
  reportedChanges,
  reportedDrift,
  summarizePlan,
} from "./plan.ts";
export { decodeSavedPlan } from "./saved/decode.ts";
export { encodeSavedPlan } from "./saved/encode.ts";
export { looksLikeSavedPlan } from "./saved/envelope.ts";
export type { SavedPlan } from "./saved/records.ts";
