// For Planwalk's other packages. It may change in any release.

export type { Deferral } from "./deferrals.ts";
export * from "./index.ts";
export { causesOf } from "./wait.ts";
