export { type ApplyOptions, type ApplyResult, apply } from "./apply/apply.ts";
export type { Recorder } from "./apply/progress.ts";
export { type ConvergeOptions, type ConvergeResult, converge } from "./converge.ts";
export { type DependencyGraph, dependencyGraph } from "./graph/describe.ts";
export type { EngineEvent, EngineHost, InputValues, RunOptions } from "./options.ts";
export { type PlanOptions, type PlanResult, plan } from "./plan/plan.ts";
export { type Console, type ConsoleOptions, openConsole } from "./stored/console.ts";
export { type ImportOptions, importInstance } from "./stored/import-instance.ts";
export { validate } from "./validate/validate.ts";
