// For Planwalk's other packages. It may change in any release.

export { type Action, type ActionReason, isReplace, type OutputChange } from "./change.ts";
export * from "./index.ts";
export { withConfiguration } from "./json/configuration-json.ts";
export { emptyDeferredModules, hasDeferrals, objectsAtStake, reportedChanges, reportedDrift } from "./plan.ts";
export { looksLikeSavedPlan } from "./saved/envelope.ts";
