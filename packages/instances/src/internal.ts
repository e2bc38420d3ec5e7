// For Planwalk's other packages. It may change in any release.

export { enabledExpansion } from "./enabled.ts";
export { hasKey, repetitionOfKey, SINGLE } from "./expansion.ts";
export * from "./index.ts";
