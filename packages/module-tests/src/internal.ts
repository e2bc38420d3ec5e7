// For Planwalk's other packages. It may change in any release.
export { validateSuite } from "./files/check.ts";
export type { TestFile } from "./files/model.ts";
export { configOf, configsIn } from "./files/suite.ts";
export * from "./index.ts";
export { objectsIn } from "./run/clean-up.ts";
export { cleanUpLeftState, type LeftState } from "./run/left-state.ts";
export type { CleanUpNote, StateKeeping } from "./run/options.ts";
export type { RunProduct } from "./run/results.ts";
