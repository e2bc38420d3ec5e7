import type { WorkspaceState } from "../edge/state.ts";
import type { PlanOptions } from "../options.ts";
import type { ProjectResult } from "../project/apply.ts";
import type { RoundOptions, RunResult } from "../project/converge.ts";
import type { WorkspacePlan } from "./made-plan.ts";

export type ConvergeOptions = PlanOptions & RoundOptions<WorkspacePlan>;
export type ApplyResult = ProjectResult<WorkspaceState>;
export type ConvergeResult = RunResult<WorkspaceState>;
