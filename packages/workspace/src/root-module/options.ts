import type { WorkspaceState } from "../edge/state.ts";
import type { OperationOptions, PlanOptions } from "../options.ts";
import type { AppliedPlan, Onward } from "../project/apply.ts";
import type { RunResult } from "../project/converge.ts";
import type { RoundOptions } from "../project/rounds.ts";
import type { WorkspacePlan } from "./made-plan.ts";

/** What shapes each round's plan, and who approves it. */
export type ConvergeOptions = PlanOptions & RoundOptions<WorkspacePlan>;
/** How an apply ended, and the state that it left. */
export type ApplyResult = AppliedPlan<WorkspaceState, WorkspacePlan>;
/** How a run ended, and the state that it left. */
export type ConvergeResult = RunResult<WorkspaceState>;
export type ApplyOptions = OperationOptions & Onward<WorkspacePlan>;
