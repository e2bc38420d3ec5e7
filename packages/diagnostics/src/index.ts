export { decodeText } from "./decode.ts";
export { type Diagnostic, error, hasErrors, inStableOrder, warning } from "./diagnostic.ts";
export { type Failure, failed, type Outcome, ok, type Success } from "./outcome.ts";
export { allOf, FAILED, type OrFailed, Reporter } from "./reporter.ts";
export { formatPlace, type Position, positionAt, type Range, type SourceFile, spanning, textOf } from "./source.ts";
export { didYouMean } from "./suggest.ts";
