// For Planwalk's other packages. It may change in any release.

export type { Deferral } from "./deferrals.ts";
export * from "./index.ts";
export { type Memory, recalling, remembering } from "./memory.ts";
export { OpenValues } from "./open-values.ts";
export { isAmong, runToPlan } from "./run.ts";
export { causesOf } from "./wait.ts";
