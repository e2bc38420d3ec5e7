// For Planwalk's other packages. It may change in any release.

export { Cell, cellIn } from "./cells/cell.ts";
export { type Evaluated, Instances, single } from "./cells/instances.ts";
export { memoised } from "./cells/memoised.ts";
export { checkConditions, checkConditionsAreSound } from "./declarations/conditions.ts";
export { type Expanded, expand } from "./declarations/expand.ts";
export { evaluateLocal } from "./declarations/locals.ts";
export { evaluateOutput } from "./declarations/outputs.ts";
export { acceptVariable, evaluateVariable, type GivenValue, marksOf } from "./declarations/variables.ts";
export { withCopiesMarked } from "./expressions/copies.ts";
export { passesDeprecationsOn, reportDeprecated } from "./expressions/deprecation.ts";
export { awaitUnevaluated, evaluateAt, evaluateBody, type Waiting } from "./expressions/evaluate.ts";
export { unknownsBehind } from "./expressions/explain.ts";
export { type CallProvider, Functions, PendingCall, type ProviderSchemas } from "./expressions/provider-functions.ts";
export { evaluateNamed, isImpure } from "./expressions/remembered.ts";
export { components, cycleThrough, reachable } from "./graph/algorithms.ts";
export { ConfigGraph, mergeDependencies, needsOf } from "./graph/config-graph.ts";
export type { Vertex } from "./graph/vertex.ts";
export * from "./index.ts";
export { withUnknownProviderFunctions } from "./inspect/functions.ts";
export { type ActionBlock, actionBlock } from "./module/action-block.ts";
export { moduleInstance } from "./module/module-instance.ts";
export type { ModuleNamed } from "./module/named.ts";
export {
  type ResourceBlock,
  resourceBlock,
  triggeredBy,
  triggerSources,
  unknownType,
} from "./module/resource-block.ts";
export { StaticModule } from "./module/static-module.ts";
export type { GivenOutputs, ModuleInstance, Phase, UnknownExpansion, Walk } from "./module/walk.ts";
export { dataSupply, type SuppliedData, unusedData } from "./plain/data.ts";
export { EvaluatedInstance as InstanceBase } from "./plain/instance.ts";
export { attributesOf, plainObjectOf, plainOf, valueFrom } from "./plain/plain.ts";
export { evaluateInRoot, rootOutputs } from "./plain/root.ts";
export { CheckResults, overallStatus } from "./scope/check-results.ts";
export { type NamedReferent, resolvingWith, type Source, type Uses } from "./scope/names.ts";
export type { Observer } from "./scope/scope.ts";
export { type Explanation, mootSite, outermostSite, type Scope, type Site } from "./scope/scope.ts";
export { isOneKey, picks } from "./trace/frame.ts";
export { expansionOf, moduleTracer } from "./trace/module-names.ts";
export { below, endsOf, type Key, type Origin, passedOn, SHAPE, type Want, WHOLE, within } from "./trace/origin.ts";
export { Tracer } from "./trace/tracer.ts";
