import { quoteString } from "@planwalk/addrs/internal";
import { isIdentifier } from "@planwalk/hcl/internal";
import { graphemeCount, Numbers, type Value } from "@planwalk/values/internal";

// Values as HCL source, laid out as `terraform fmt` would. The formatter itself cannot do this job: it takes only
// text that parses, and neither an infinity nor an object whose first key is `for` does.

interface Line {
  readonly key?: string;
  text: string;
  /** Brackets opened less brackets closed. */
  opened: number;
}

export function expressionText(value: Value): string {
  const lines: Line[] = [];
  write(value, begin(lines), lines);
  return layOut(lines).join("\n");
}

export function assignmentsText(entries: ReadonlyMap<string, Value>): string {
  const lines: Line[] = [];
  writeEntries(entries, lines);
  return layOut(lines)
    .map((line) => `${line}\n`)
    .join("");
}

function begin(lines: Line[], key?: string): Line {
  const line = { key, text: "", opened: 0 };
  lines.push(line);
  return line;
}

function append(line: Line, text: string, opened = 0): Line {
  line.text += text;
  line.opened += opened;
  return line;
}

function writeEntries(entries: ReadonlyMap<string, Value>, lines: Line[]): void {
  for (const [key, value] of entries) write(value, begin(lines, isIdentifier(key) ? key : quoteString(key)), lines);
}

/** Returns the line on which the value ends. */
function write(value: Value, line: Line, lines: Line[]): Line {
  switch (value.kind) {
    case "unknown":
      throw new Error("An unknown value has no source text.");
    case "null":
      return append(line, "null");
    case "bool":
      return append(line, String(value.value));
    case "number":
      return append(line, Numbers.toText(value.value));
    case "string":
      return append(line, quoteString(value.value));
    case "list":
    case "set":
    case "tuple": {
      let last = append(line, "[", 1);
      for (const [index, item] of value.items.entries()) last = write(item, append(last, index ? ", " : ""), lines);
      return append(last, "]", -1);
    }
    case "map":
    case "object":
      if (value.entries.size === 0) return append(line, "{}");
      append(line, "{", 1);
      writeEntries(value.entries, lines);
      return append(begin(lines), "}", -1);
  }
}

/** A line indents the next ones by one step, however many brackets it opens, until all of those are closed. */
function layOut(lines: readonly Line[]): string[] {
  const steps: number[] = [];
  const padding = keyPadding(lines);
  return lines.map(({ key, text, opened }, index) => {
    for (let closed = -opened; closed > 0; closed--) {
      const stillOpen = (steps.pop() ?? 0) - 1;
      if (stillOpen > 0) steps.push(stillOpen);
    }
    const indent = "  ".repeat(steps.length);
    if (opened > 0) steps.push(opened);
    return key === undefined ? indent + text : `${indent}${key}${" ".repeat(padding[index] ?? 0)} = ${text}`;
  });
}

/** The equals signs of neighbouring one-line assignments stand in one column. */
function keyPadding(lines: readonly Line[]): number[] {
  const padding: number[] = [];
  let widths: number[] = [];
  const endRun = () => {
    const widest = widths.reduce((a, b) => Math.max(a, b), 0);
    for (const width of widths) padding.push(widest - width);
    widths = [];
  };
  for (const { key, opened } of lines) {
    if (key !== undefined && opened === 0) {
      widths.push(graphemeCount(key));
    } else {
      endRun();
      padding.push(0);
    }
  }
  endRun();
  return padding;
}
