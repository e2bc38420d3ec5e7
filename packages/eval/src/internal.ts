// For Planwalk's other packages. It may change in any release.

export { Cell, cellIn } from "./cells/cell.ts";
export { type Evaluated, Instances, single } from "./cells/instances.ts";
export { memoised } from "./cells/memoised.ts";
export { checkConditions, checkConditionsAreSound } from "./declarations/conditions.ts";
export { type Expanded, expand } from "./declarations/expand.ts";
export { evaluateLocal } from "./declarations/locals.ts";
export { evaluateOutput } from "./declarations/outputs.ts";
export { acceptVariable, evaluateVariable, type GivenValue } from "./declarations/variables.ts";
export { awaitUnevaluated, evaluateAt, evaluateBody, type Waiting } from "./expressions/evaluate.ts";
export { unknownsBehind } from "./expressions/explain.ts";
export { type CallProvider, Functions, type ProviderSchemas } from "./expressions/provider-functions.ts";
export { evaluateNamed, isImpure } from "./expressions/remembered.ts";
export { components, cycleThrough, reachable } from "./graph/algorithms.ts";
export { ConfigGraph, mergeDependencies, needsOf } from "./graph/config-graph.ts";
export type { Vertex } from "./graph/vertex.ts";
export * from "./index.ts";
export { moduleInstance } from "./module/module-instance.ts";
export type { ModuleNamed } from "./module/named.ts";
export { type ResourceBlock, resourceBlock, unknownType } from "./module/resource-block.ts";
export { StaticModule } from "./module/static-module.ts";
export type { ModuleInstance, Phase, UnknownExpansion, Walk } from "./module/walk.ts";
export { attributesOf, plainObjectOf, plainOf, valueFrom } from "./plain/plain.ts";
export { CheckResults, overallStatus } from "./scope/check-results.ts";
export { type NamedReferent, resolvingWith, type Source, type Uses } from "./scope/names.ts";
export { type Explanation, mootSite, outermostSite, type Scope, type Site } from "./scope/scope.ts";
