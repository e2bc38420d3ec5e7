import { positionAt, type Range } from "@planwalk/diagnostics/internal";
import { escapeControls } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";

const MOST_LINES = 6;
// A generated file may be one enormous line.
const MOST_CONTEXT = 80;
const MOST_MARKED = 160;

/** The whole lines that a range touches, and where the range lies in them. */
export function linesAround({ file, start, end }: Range): { code: string; from: number; to: number } {
  const first = start === 0 ? 0 : file.text.lastIndexOf("\n", start - 1) + 1;
  const lineFeed = file.text.indexOf("\n", Math.max(start, end - 1));
  const code = file.text.slice(first, lineFeed < 0 ? undefined : lineFeed).replace(/\r$/, "");
  return { code, from: Math.min(start - first, code.length), to: Math.min(end - first, code.length) };
}

/** Spaces as wide on a terminal as the text, or another filler. Tabs stay tabs, so that they stop in the same columns. */
function filled(text: string, filler: string): string {
  const wide = /[\p{Emoji_Presentation}\p{Script=Han}\u3000-\u30ff\uac00-\ud7a3\uff01-\uff60]/u;
  const cell = (character: string) => {
    if (character === "\t") return character;
    if (character < "\x7f") return filler;
    return /\p{M}/u.test(character) ? "" : filler.repeat(wide.test(character) ? 2 : 1);
  };
  return [...text].map(cell).join("");
}

function clipEnd(text: string, most: number): string {
  return escapeControls(text.length > most ? `${text.slice(0, most)}…` : text);
}

function clipStart(text: string): string {
  return escapeControls(text.length > MOST_CONTEXT ? `…${text.slice(-MOST_CONTEXT)}` : text);
}

/** Numbered source lines. The range is underlined in colour, and marked on its first line without. */
export function excerpt(range: Range, style: Style): string[] {
  const { code, from, to } = linesAround(range);
  const firstLine = positionAt(range.file, range.start).line;
  const lines = code.split("\n", MOST_LINES + 1);
  const printed: string[] = [];
  let offset = 0;
  for (const [index, raw] of lines.slice(0, MOST_LINES).entries()) {
    const line = raw.replace(/\r$/, "");
    const [start, end] = [Math.max(from - offset, 0), Math.max(to - offset, 0)];
    const [before, marked] = [clipStart(line.slice(0, start)), clipEnd(line.slice(start, end), MOST_MARKED)];
    const gutter = `${String(firstLine + index).padStart(4)}: `;
    printed.push(gutter + before + paint(style, "underline", marked) + clipEnd(line.slice(end), MOST_CONTEXT));
    if (index === 0 && (!style.color || marked === "")) {
      printed.push(filled(gutter + before, " ") + (filled(marked, "^") || "^"));
    }
    offset += raw.length + 1;
  }
  return lines.length > MOST_LINES ? [...printed, "      …"] : printed;
}
