// For Planwalk's other packages. It may change in any release.

export { removeInstances, replaceProvider, setStatus } from "./edit/edits.ts";
export { moveInstances } from "./edit/move.ts";
export { checkDescent, checkPush, pushRefusal } from "./edit/push.ts";
export { inAddressOrder, instancesAt, nothingAt, parseOneInstance } from "./edit/select.ts";

export { stateFileFromRecord } from "./file/read.ts";
export * from "./index.ts";
export { parseJournalLines } from "./journal/read.ts";
export type { JournalBase, JournalResult, JournalStart } from "./journal/record.ts";
export { JOURNAL_HEADER } from "./journal/write.ts";
export { schemalessValue } from "./show/schemaless.ts";
export { markedValue, markedValues } from "./state.ts";
