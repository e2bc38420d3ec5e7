import { formatPatch, type StructuredPatchHunk, structuredPatch } from "diff";

/** The search for the fewest edits is quadratic in their number. Beyond this the whole file is shown as replaced. */
const MOST_EDITS = 1000;

export function unifiedDiff(name: string, before: string, after: string): string {
  const [oldFileName, newFileName] = [`old/${name}`, `new/${name}`];
  const patchOf = (old: string, fresh: string, maxEditLength: number) =>
    structuredPatch(oldFileName, newFileName, old, fresh, undefined, undefined, { context: 3, maxEditLength });
  const whole = { oldFileName, newFileName, oldHeader: undefined, newHeader: undefined };
  const text = formatPatch(patchOf(before, after, MOST_EDITS) ?? { ...whole, hunks: [replacing(before, after)] });
  return text.slice(text.indexOf("--- "));
}

function replacing(before: string, after: string): StructuredPatchHunk {
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const marked = (sign: string, lines: readonly string[]) =>
    lines.flatMap((line) =>
      line.endsWith("\n") ? sign + line.slice(0, -1) : [sign + line, "\\ No newline at end of file"],
    );
  const lines = [...marked("-", old), ...marked("+", fresh)];
  return { oldStart: 1, oldLines: old.length, newStart: 1, newLines: fresh.length, lines };
}

const linesOf = (text: string) => text.split(/(?<=\n)/);
