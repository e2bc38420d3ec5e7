export { fileState, type LockAttempt, memoryState, type StateStore } from "@planwalk/backends";
export type { EngineEvent } from "@planwalk/engine";
export type { PlanOptions, RunOptions, VariableArgument, WorkspaceOptions } from "./options.ts";
export type { ApplyResult } from "./runs/apply.ts";
export type { Evaluate } from "./runs/console.ts";
export type { ConvergeOptions, ConvergeResult } from "./runs/converge.ts";
export type { WorkspacePlan } from "./runs/plan.ts";
export { openWorkspace, type Workspace } from "./workspace.ts";
