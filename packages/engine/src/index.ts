export { type InspectedInstance, inspect } from "@planwalk/eval";
export { type ApplyOptions, type ApplyResult, apply } from "./apply/apply.ts";
export type { EngineHost, EngineOptions } from "./basics/options.ts";
export { type ConvergeOptions, type ConvergeResult, converge } from "./deferral/rounds.ts";
export { type PlanOptions, type PlanResult, plan } from "./plan/plan.ts";
export { type DependencyGraph, dependencyGraph } from "./program/describe.ts";
export { type Console, type ConsoleOptions, openConsole } from "./stored/console.ts";
export { type ImportOptions, importInstance } from "./stored/import-instance.ts";
export { validate } from "./validate/validate.ts";
