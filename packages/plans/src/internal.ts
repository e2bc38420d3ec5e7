// For Planwalk's other packages. It may change in any release.

export {
  type Action,
  type ActionReason,
  destroys,
  type ImportKey,
  isReplace,
  type OutputChange,
  secretsOfKey,
} from "./change.ts";
export * from "./index.ts";
export { eventName, type Firing, type Invocation } from "./invocation.ts";
export { configurationJson, withConfiguration } from "./json/configuration-json.ts";
export { singleModuleJson } from "./json/single-module-json.ts";
export type { Opening, PlanTarget } from "./plan.ts";
export {
  allChanges,
  emptyDeferredModules,
  hasDeferrals,
  objectsAtStake,
  plannedVariables,
  reportedChanges,
  reportedDrift,
} from "./plan.ts";
export { joinedBytes, looksLikeSavedPlan } from "./saved/envelope.ts";
