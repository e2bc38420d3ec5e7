import type { WorkspaceState } from "../edge/state.ts";
import type { PlanOptions } from "../options.ts";
import type { ProjectResult } from "../project/apply.ts";
import type { RoundOptions, RunResult } from "../project/converge.ts";
import type { WorkspacePlan } from "./made-plan.ts";

/** What shapes each round's plan, and who approves it. */
export type ConvergeOptions = PlanOptions & RoundOptions<WorkspacePlan>;
/** How an apply ended, and the state that it left. */
export type ApplyResult = ProjectResult<WorkspaceState>;
/** How a run ended, and the state that it left. */
export type ConvergeResult = RunResult<WorkspaceState>;
