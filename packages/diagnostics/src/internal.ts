// For Planwalk's other packages. It may change in any release.

export { decodeText } from "./decode.ts";
export { inStableOrder, warning } from "./diagnostic.ts";
export * from "./index.ts";
export { allOf, FAILED, type OrFailed, Reporter } from "./reporter.ts";
export { positionAt, spanning } from "./source.ts";
export { didYouMean } from "./suggest.ts";
export { cannotRead, hasCode, hasName, isSystemError, messageOf } from "./thrown.ts";
