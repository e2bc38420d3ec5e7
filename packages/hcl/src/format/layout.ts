import { graphemeCount } from "@planwalk/values/internal";
import { isSpaced } from "./spacing.ts";
import { depthChange, type Word } from "./word.ts";

const INDENT = 2;

/** The three columns of a line. A heredoc counts as part of the line on which it opens. */
interface Line {
  readonly lead: readonly Word[];
  /** From the `=` on, if the value ends on this line. */
  readonly assignment: readonly Word[];
  readonly comment: Word | undefined;
}

function netDepth(words: readonly Word[]): number {
  return words.reduce((depth, word) => depth + depthChange(word), 0);
}

function width(words: readonly Word[]): number {
  return words.reduce((total, { spaces, text }) => total + spaces + graphemeCount(text), 0);
}

function toLine(words: Word[]): Line {
  const comment = words.length > 1 && words.at(-1)?.kind === "comment" ? words.pop() : undefined;
  const equals = words.findIndex(({ kind }, index) => kind === "=" && index > 0);
  const assignment = equals > 0 && netDepth(words.slice(equals)) === 0 ? words.splice(equals) : [];
  return { lead: words, assignment, comment };
}

function splitLines(words: readonly Word[]): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (const [index, { kind, text }] of words.entries()) {
    if (index < words.length - 1 && kind !== "newline" && (kind !== "comment" || !text.endsWith("\n"))) continue;
    lines.push(toLine(words.slice(start, index + 1)));
    start = index + 1;
  }
  return lines;
}

/** A line that opens brackets indents what follows by one level, however many it opens. */
function indent(lines: readonly Line[]): void {
  /** For each level, the depth of brackets at which it began. */
  const levels: number[] = [];
  let depth = 0;
  for (const { lead } of lines) {
    const heredoc = lead.findIndex(({ kind }) => kind === "heredoc-open");
    const change = netDepth(heredoc < 0 ? lead : lead.slice(0, heredoc));
    while ((levels.at(-1) ?? -Infinity) >= depth + change) levels.pop();
    if (lead[0] && lead[0].kind !== "newline") lead[0].spaces = INDENT * levels.length;
    if (change > 0) levels.push(depth);
    depth += change;
  }
}

function space(words: readonly Word[]): void {
  for (const [index, right] of words.entries()) {
    const left = words[index - 1];
    if (left) right.spaces = isSpaced(words[index - 2], left, right) ? 1 : 0;
  }
}

/** Lines up a column in each run of lines that all have it. */
function align(lines: readonly Line[], startOf: (line: Line) => Word | undefined, widthBefore: (line: Line) => number) {
  let run: { start: Word; width: number }[] = [];
  for (const line of [...lines, undefined]) {
    const start = line && startOf(line);
    if (line && start) run.push({ start, width: widthBefore(line) });
    else {
      const widest = run.reduce((most, cell) => Math.max(most, cell.width), 0);
      for (const cell of run) cell.start.spaces = widest - cell.width + 1;
      run = [];
    }
  }
}

/** Sets the spaces before every word. */
export function layOut(words: readonly Word[]): void {
  const lines = splitLines(words);
  indent(lines);
  for (const { lead, assignment } of lines) {
    space(lead);
    space(assignment);
  }
  align(
    lines,
    (line) => line.assignment[0],
    (line) => width(line.lead),
  );
  align(
    lines,
    (line) => line.comment,
    (line) => width(line.lead) + width(line.assignment),
  );
}
