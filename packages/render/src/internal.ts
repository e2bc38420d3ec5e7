// For Planwalk's other packages. It may change in any release.

export { rangeToJson } from "./diagnostics/json.ts";
export * from "./index.ts";
export { PHRASES, WRAPPERS_ONLY } from "./phrases.ts";
export { printChange, shownChanges } from "./plan/change.ts";
export type { PlanNotes } from "./plan/notes.ts";
export { paragraphsAround } from "./plan/render-plan.ts";
export { copiedSecrets } from "./secrets/passed-on.ts";
export { storedSecrets } from "./secrets/stored.ts";
export { escapeLine } from "./text/escape.ts";
