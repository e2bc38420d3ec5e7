export { messageOf } from "./failure.ts";
export { ROOT_MODULE_FORMAT, type StateFormat, type Versioned } from "./format.ts";
export { writeFileAtomically } from "./local/atomic-file.ts";
export { fileState, type StatePaths } from "./local/file-store.ts";
export type { LockRequest } from "./locking.ts";
export { memoryState } from "./memory.ts";
export { copyState, isInUse, keepOverwritten, type Route, routesBetween } from "./migration.ts";
export {
  type BackendChoice,
  type BackendRequest,
  isCompoundSetting,
  openBackend,
  recordedForm,
} from "./open-backend.ts";
export { type SessionOptions, StateSession } from "./session.ts";
export type { BackendSettings } from "./settings/decode.ts";
export { type Backend, DEFAULT_WORKSPACE, isWorkspaceName, type LockAttempt, type StateStore } from "./store.ts";
export type { Unsettled } from "./unsettled/unsettled.ts";
