export { parseStateFile, type StoredText, stateFromRecord } from "./file/read.ts";
export { sameInstance, sameState } from "./file/same.ts";
export { formatLongStateFile, formatStateFile, stateToRecord } from "./file/write.ts";
export { type Journal, parseJournal } from "./journal/read.ts";
export type { JournalEntry, JournalRecord } from "./journal/record.ts";
export { formatJournalRecord } from "./journal/write.ts";
export { decodeObject, type LiveObject, originOf, type StoredObject, storeObject } from "./object.ts";
export type { SchemaLookup } from "./show/instance.ts";
/** What plan JSON and rendering share with `stateToJson`. */
export * as Showing from "./show/parts.ts";
export { stateToJson } from "./show/state-json.ts";
export {
  type CheckResult,
  State,
  type StateFile,
  type StoredInstance,
  type StoredOutput,
  type StoredResource,
  type UnknownFields,
} from "./state.ts";
