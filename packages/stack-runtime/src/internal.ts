// For Planwalk's other packages. It may change in any release.

export { declaresComponent } from "./config/declares-component.ts";
export { type Deployment, loadDeployments, loadPublished } from "./config/deployments.ts";
export { mismatchOf } from "./config/moved.ts";
export type { Need, Pending } from "./config/outside.ts";
export { overruledConstraints, stackRequirements } from "./config/requirements.ts";
export { isComponentFile, isDeploymentFile, recordedStack } from "./config/source.ts";
export { withStackConsole } from "./console.ts";
export type { ComponentEvent, StackEvent } from "./events.ts";
export * from "./index.ts";
export { stackPlanToJson } from "./plan/json.ts";
export { decodeStackPlan, encodeStackPlan } from "./plan/saved.ts";
export { runnerOn } from "./remote/coordinator.ts";
export type { JobHandler, Workers } from "./remote/messages.ts";
export { type JobEvent, jobHandler } from "./remote/worker.ts";
export { formatStackState, parseStackState } from "./state/file.ts";
export { stackStateToJson } from "./state/json.ts";
export { withMoves } from "./state/moves.ts";
export {
  cloneStackState,
  newComponent,
  sameStackState,
  statesIn,
} from "./state/stack-state.ts";
export { type TracedComponent, traceStack } from "./trace.ts";
export { type StackGraph, stackGraph, validateStack } from "./validate.ts";
