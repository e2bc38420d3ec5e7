import type { Range } from "@planwalk/diagnostics";
import { scan } from "../scan/scanner.ts";
import type { Splice } from "./draft.ts";

// How the items of a body lie in the lines of its text.

const REST_OF_LINE = /(?:[ \t]|\/\*(?:(?!\*\/)[\s\S])*\*\/)*(?:(?:#|\/\/)[^\n]*)?(?:\r?\n|$)/y;

/** Just past the line's end, if only blanks and comments come before that. */
export function endOfLine(text: string, from: number): number | undefined {
  REST_OF_LINE.lastIndex = from;
  return REST_OF_LINE.test(text) ? REST_OF_LINE.lastIndex : undefined;
}

function startOfLine(text: string, at: number): number {
  const start = text.slice(0, at).lastIndexOf("\n") + 1;
  return start === 0 && text.startsWith("\ufeff") ? 1 : start;
}

export function indentAt(text: string, at: number): string {
  return /^[ \t]*/.exec(text.slice(startOfLine(text, at), at))?.[0] ?? "";
}

export function followsGap(text: string, at: number): boolean {
  return text.endsWith("\n\n", at) || text.endsWith("\n\r\n", at);
}

export function lineEndOf(text: string): string {
  return /\r?\n/.exec(text)?.[0] ?? "\n";
}

export function hasHeredoc(code: string): boolean {
  return scan(code).some(({ kind }) => kind === "heredoc-open");
}

/** Code with its later lines indented and ended as the file's are. In a heredoc either would change the value. */
export function fitted(code: string, indent: string, lineEnd: string): string {
  if (hasHeredoc(code)) return code;
  return code
    .split(/\r?\n/)
    .map((line, index) => (index > 0 && line !== "" ? indent + line : line))
    .join(lineEnd);
}

/** An item that has its lines to itself takes them along, with a comment at their end and one of two blank lines. */
export function removalOf({ file: { text }, start, end }: Range): Splice {
  const first = startOfLine(text, start);
  const last = endOfLine(text, end);
  if (last === undefined || text.slice(first, start).trim() !== "") return { start, end, text: "" };
  const isAfterGap = first === startOfLine(text, 0) || followsGap(text, first);
  const gap = isAfterGap ? (/^\r?\n/.exec(text.slice(last, last + 2))?.[0].length ?? 0) : 0;
  return { start: first, end: last + gap, text: "" };
}

/** Puts the braces of a block that is written on one line on lines of their own. */
export function unfolding({ file: { text }, start, end }: Range, indent: string, inner: string): Splice | undefined {
  if (endOfLine(text, start + 1) !== undefined) return undefined;
  const lineEnd = lineEndOf(text);
  const content = text.slice(start + 1, end - 1).trim();
  const lines = content === "" ? [""] : ["", inner + content];
  return { start: start + 1, end: end - 1, text: [...lines, indent].join(lineEnd) };
}
