export type { StateFormat, Versioned } from "./format.ts";
export { fileState, type StatePaths } from "./local/file-store.ts";
export type { LockRequest } from "./locking.ts";
export { memoryState } from "./memory.ts";
export { type BackendRequest, openBackend } from "./open-backend.ts";
export { type SessionOptions, StateSession } from "./session.ts";
export type { Backend, LockAttempt, StateStore } from "./store.ts";
export type { Unsettled } from "./unsettled/unsettled.ts";
