import { escapeLine } from "./text/escape.ts";
import { paint, type Style } from "./text/style.ts";

/** A chain of causes as `@planwalk/explain` gives it. */
interface ShownWhy {
  readonly links: readonly {
    readonly message: string;
    readonly file?: string;
    readonly line?: number;
    readonly because: readonly number[];
  }[];
}

const DEEPEST = 24;

/** Each link on a line, below what it causes. One that was shown already is only named. It starts at the link `first`. */
export function renderWhy({ links }: ShownWhy, style: Style, first = 0): string {
  const lines: string[] = [];
  const shown = new Set<number>();
  const pending = [{ index: first, depth: 0 }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const { index, depth } = next;
    const link = links[index];
    if (!link) continue;
    const isRepeat = shown.has(index) && link.because.length > 0;
    const place = isRepeat ? "see above" : link.file && `${link.file}:${link.line}`;
    const message = escapeLine(link.message);
    const lead = depth === 0 ? paint(style, "bold", message) : `${"  ".repeat(Math.min(depth, DEEPEST))}<- ${message}`;
    lines.push(`${lead}${place ? paint(style, "gray", `  (${escapeLine(place)})`) : ""}\n`);
    shown.add(index);
    if (!isRepeat) for (const cause of link.because.toReversed()) pending.push({ index: cause, depth: depth + 1 });
  }
  return lines.join("");
}
