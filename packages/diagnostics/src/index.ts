export { type Diagnostic, error, hasErrors } from "./diagnostic.ts";
export { type Failure, failed, type Outcome, ok, type Success } from "./outcome.ts";
export { formatPlace, type Range, type SourceFile, textOf } from "./source.ts";
