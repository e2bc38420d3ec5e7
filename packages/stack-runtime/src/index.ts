export { applyStack, type StackApplyOptions, type StackApplyResult } from "./apply/apply.ts";
export { declaresComponent } from "./config/declares-component.ts";
export { type Deployment, loadDeployments } from "./config/deployments.ts";
export { loadStack } from "./config/load.ts";
export type { StackConfig } from "./config/model.ts";
export { stackRequirements } from "./config/requirements.ts";
export { isComponentFile, isDeploymentFile, memoryStack, recordedStack, type StackSource } from "./config/source.ts";
export { convergeStack, type StackConvergeOptions } from "./converge.ts";
export type { ComponentEvent, StackEvent } from "./events.ts";
export type { StackOptions } from "./operation.ts";
export { stackPlanToJson } from "./plan/json.ts";
export { planStack, type StackPlanOptions, type StackPlanResult } from "./plan/plan.ts";
export { decodeStackPlan, encodeStackPlan, type SavedStackPlan } from "./plan/saved.ts";
export { type ComponentPlan, combinedPlan, type StackPlan } from "./plan/stack-plan.ts";
export { formatLongStackState, formatStackState, parseStackState, type StackStateFile } from "./state/file.ts";
export { stackStateToJson } from "./state/json.ts";
export {
  cloneStackState,
  emptyStackState,
  newComponent,
  type StackState,
  type StoredComponent,
  sameStackState,
} from "./state/stack-state.ts";
export { type StackGraph, stackGraph, validateStack } from "./validate.ts";
