// For Planwalk's other packages. It may change in any release.

export { hasKey, repetitionOfKey, SINGLE } from "./expansion.ts";
export * from "./index.ts";
