export { type InspectOptions, inspect } from "./inspect/inspect.ts";
export type { InspectedInstance } from "./inspect/resource.ts";
export { type EvaluatedModule, type EvaluateModuleOptions, evaluateModule } from "./plain/evaluate-module.ts";
export type { EvaluatedInstance, LifecycleSettings, ProviderConfiguration } from "./plain/instance.ts";
export { type Place, placeOf } from "./plain/place.ts";
export { isKnown, type Plain, type PlainObject, Sensitive, UNKNOWN } from "./plain/plain.ts";
export type { EvaluatedExpression } from "./plain/root.ts";
export type { Unknown } from "./scope/scope.ts";
