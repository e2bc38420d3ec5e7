// For Planwalk's other packages. It may change in any release.

export { rangeToJson } from "./diagnostics/json.ts";
export * from "./index.ts";
export type { PlanNotes } from "./plan/notes.ts";
