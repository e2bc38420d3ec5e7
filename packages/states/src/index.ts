export { removeInstances, replaceProvider, setStatus } from "./edit/edits.ts";
export { moveInstances } from "./edit/move.ts";
export { checkDescent, checkPush, pushRefusal } from "./edit/push.ts";
export { inAddressOrder, instancesAt, nothingAt, parseOneInstance } from "./edit/select.ts";
export { parseStateFile, type StoredText, stateFileFromRecord, stateFromRecord } from "./file/read.ts";
export { sameInstance, sameState } from "./file/same.ts";
export { formatLongStateFile, formatStateFile, stateToRecord } from "./file/write.ts";
export { type Journal, parseJournal, parseJournalLines } from "./journal/read.ts";
export type { JournalBase, JournalEntry, JournalRecord, JournalResult, JournalStart } from "./journal/record.ts";
export { formatJournalRecord, JOURNAL_HEADER } from "./journal/write.ts";
export { decodeObject, type LiveObject, originOf, type StoredObject, storeObject } from "./object.ts";
export type { SchemaLookup } from "./show/instance.ts";
export * as Showing from "./show/parts.ts";
export { stateToJson } from "./show/state-json.ts";
export {
  type CheckResult,
  type CheckStatus,
  State,
  type StateFile,
  type StoredInstance,
  type StoredOutput,
  type StoredResource,
  type UnknownFields,
} from "./state.ts";
