import { positionAt, type Range } from "@planwalk/diagnostics/internal";

/** A stretch of a source file. Lines and columns count from 1, and the end is just past the last character. */
export interface Place {
  /** Relative to the root module's folder. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
}

/** For the `range` of a diagnostic. */
export function placeOf({ file, start, end }: Range): Place {
  const last = positionAt(file, end);
  return { file: file.name, ...positionAt(file, start), endLine: last.line, endColumn: last.column };
}
