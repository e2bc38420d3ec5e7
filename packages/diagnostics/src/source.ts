/** A file's text, with the name that messages call it by. */
export interface SourceFile {
  /** As it is shown to people: relative to the root module's folder. */
  readonly name: string;
  readonly text: string;
}

/** A stretch of a file, in offsets into its text. Lines and columns are worked out only when someone asks. */
export interface Range {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

export interface Position {
  /** From 1. */
  readonly line: number;
  /** From 1, in code points. */
  readonly column: number;
}

const lineStartsByFile = new WeakMap<SourceFile, readonly number[]>();

function lineStarts(file: SourceFile): readonly number[] {
  const known = lineStartsByFile.get(file);
  if (known) return known;
  const starts = [0];
  for (let at = file.text.indexOf("\n"); at >= 0; at = file.text.indexOf("\n", at + 1)) starts.push(at + 1);
  lineStartsByFile.set(file, starts);
  return starts;
}

export function positionAt(file: SourceFile, offset: number): Position {
  const starts = lineStarts(file);
  let low = 0;
  let high = starts.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: [...file.text.slice(starts[low], offset)].length + 1 };
}

/** The range from the start of `first` to the end of `last`. */
export function spanning(first: Range, last: Range): Range {
  return { file: first.file, start: first.start, end: last.end };
}

/** The source text that a range covers. */
export function textOf(range: Range): string {
  return range.file.text.slice(range.start, range.end);
}

/** `main.tf:12` */
export function formatPlace(range: Range): string {
  return `${range.file.name}:${positionAt(range.file, range.start).line}`;
}
