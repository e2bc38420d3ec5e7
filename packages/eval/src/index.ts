export { type InspectOptions, inspect } from "./inspect/inspect.ts";
export type { InspectedInstance } from "./inspect/resource.ts";
export { type EvaluatedModule, type EvaluateModuleOptions, evaluateModule } from "./plain/evaluate-module.ts";
export { type Plain, type PlainObject, Sensitive, UNKNOWN } from "./plain/plain.ts";
export type { Unknown } from "./scope/scope.ts";
