export type { LockAttempt, StateStore } from "@planwalk/backends";
export type { Diagnostic, Outcome } from "@planwalk/diagnostics";
export { isKnown, type Place, type Plain, type PlainObject, placeOf, Sensitive, UNKNOWN } from "@planwalk/eval";
export type { InstallEvent } from "@planwalk/installer";
export {
  defineProvider,
  type MockedResource,
  type Mocks,
  mockProvider,
  mockResource,
  type ProviderFactory,
} from "@planwalk/providers";
export { ExactNumber } from "@planwalk/values";
export type { BackendInitOptions } from "./backend/init.ts";
export type { StateCopy } from "./backend/migrate.ts";
export type { DeferredChange, PlannedChange } from "./edge/changes.ts";
export type { WorkspaceEvent } from "./edge/events.ts";
export { serveProvider } from "./edge/serve.ts";
export type { StateInstance, WorkspaceState } from "./edge/state.ts";
export { fileState, memoryState } from "./edge/stores.ts";
export { type Typed, typedBy } from "./edge/typed.ts";
export { type Inspection, inspect } from "./inspect/inspect.ts";
export type { DeferredInstances, InspectedInstance } from "./inspect/instance.ts";
export type { InspectedModule, PackagePlace } from "./inspect/modules.ts";
export type { InspectOptions } from "./inspect/options.ts";
export type { TestOptions, TestResult } from "./module-tests/options.ts";
export type { OperationOptions, PlanOptions, VariableArgument, WorkspaceOptions } from "./options.ts";
export type { CalledModule } from "./reports/modules.ts";
export type { Evaluate } from "./root-module/console.ts";
export type { WorkspacePlan } from "./root-module/made-plan.ts";
export type { ApplyResult, ConvergeOptions, ConvergeResult } from "./root-module/options.ts";
export { openWorkspace, type Workspace } from "./root-module/workspace.ts";
export type { DeploymentPlan } from "./stack/kind.ts";
export { openStack } from "./stack/open.ts";
export type { StackEvent, StackOptions, StackPlanOptions } from "./stack/options.ts";
export type { Stack, StackConvergeOptions, StackResult } from "./stack/stack.ts";
export { readPlan, type WrittenChange, type WrittenPlan } from "./written/plan.ts";
export { readState, type WrittenState } from "./written/state.ts";
