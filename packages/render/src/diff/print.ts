import { counted, paint, type Style } from "../text/style.ts";
import { SENSITIVE, UNKNOWN } from "../value.ts";
import type { BlockDiff, Diff, Edit, Member } from "./tree.ts";

export interface Layout extends Style {
  /** Whether what has not changed is spelled out rather than counted. */
  readonly full: boolean;
  /** Leaves out even the unchanged attributes that tell which object this is. */
  readonly anonymous?: boolean | undefined;
}

const SIGNS = { add: ["green", "+"], remove: ["red", "-"], update: ["yellow", "~"] } as const;

const BRACKETS = {
  heredoc: { open: "<<-EOT", close: "EOT" },
  sequence: { open: "[", close: "]" },
  mapping: { open: "{", close: "}" },
} as const;

/** These tell a reader which object this is, so they are shown even when they do not change. */
const LANDMARKS = new Set(["id", "name", "tags"]);

/** A new line, up to where its text begins. Each level is four columns, and the sign stands in the last of them. */
function newLine(layout: Layout, depth: number, edit: Edit = "keep"): string {
  if (edit === "keep") return `\n${"    ".repeat(depth + 1)}`;
  return `\n${"    ".repeat(depth)}  ${paint(layout, SIGNS[edit][0], SIGNS[edit][1])} `;
}

function commentLine(layout: Layout, depth: number, text: string): string {
  return newLine(layout, depth) + paint(layout, "gray", `# ${text}`);
}

function hiddenLine(layout: Layout, depth: number, count: number, noun: string): string {
  return count === 0 ? "" : commentLine(layout, depth, `(${counted(count, `unchanged ${noun}`)} hidden)`);
}

function forcesNote(layout: Layout, { edit, forces }: Pick<Diff, "edit" | "forces">): string {
  return forces && edit !== "keep" ? ` ${paint(layout, "red", "# forces replacement")}` : "";
}

/** Once something unchanged is shown, it is shown whole. */
function layoutFor(layout: Layout, edit: Edit): Layout {
  return edit === "keep" && !layout.full ? { ...layout, full: true } : layout;
}

function widest(width: number, { name }: Member): number {
  return Math.max(width, name.length);
}

/** `name = value` lines with their signs aligned, and then a count of those left out. */
export function printMembers(
  members: readonly Member[],
  layout: Layout,
  depth: number,
  { noun, showsNull }: { readonly noun: string; readonly showsNull: boolean },
): string {
  const width = members.reduce(widest, 0);
  let text = "";
  let hidden = 0;
  for (const { name, diff } of members) {
    if (diff.edit === "keep" && !layout.full && (layout.anonymous || !LANDMARKS.has(name))) {
      hidden++;
      continue;
    }
    const ending = showsNull && diff.edit === "remove" ? ` ${paint(layout, "gray", "-> null")}` : "";
    text += `${newLine(layout, depth, diff.edit)}${name.padEnd(width)} = ${printValue(diff, layout, depth, ending)}`;
  }
  return text + hiddenLine(layout, depth, hidden, noun);
}

/** In a list, the neighbours of a change are shown too: they say where it is. */
function printItems({ items, ordered }: Diff & { kind: "sequence" }, layout: Layout, depth: number): string {
  const changesAt = (index: number) => (items[index]?.edit ?? "keep") !== "keep";
  let text = "";
  let hidden = 0;
  items.forEach((item, index) => {
    if (layout.full || changesAt(index) || (ordered && (changesAt(index - 1) || changesAt(index + 1)))) {
      if (ordered) text += hiddenLine(layout, depth, hidden, "element");
      if (ordered) hidden = 0;
      text += newLine(layout, depth, item.edit) + printValue(item, layout, depth, ",");
    } else hidden++;
  });
  return text + hiddenLine(layout, depth, hidden, "element");
}

function printDocument(diff: Diff & { kind: "json" }, layout: Layout, depth: number): string {
  const { edit, document } = diff;
  const text = printValue(document, layout, depth + 1, "");
  if (text.length === 2 && edit !== "update") return text;
  const note =
    edit === "update" && document.edit === "keep" ? paint(layout, "gray", " # only the formatting changes") : "";
  const opening = newLine(layout, depth + 1, document.edit === "update" ? "update" : "keep");
  return `${note}${forcesNote(layout, diff)}${opening}${text}${newLine(layout, depth)}`;
}

function printInside(diff: Diff & { kind: keyof typeof BRACKETS }, layout: Layout, depth: number): string {
  if (diff.kind === "sequence") return printItems(diff, layout, depth);
  if (diff.kind === "heredoc") return diff.lines.map(({ edit, text }) => newLine(layout, depth, edit) + text).join("");
  const showsNull = diff.noun === "element" && diff.edit === "update";
  return printMembers(diff.members, layout, depth, { noun: diff.noun, showsNull });
}

/** From where the current line stands. `ending` follows the value, ahead of any comment. */
function printValue(diff: Diff, outer: Layout, depth: number, ending: string): string {
  const forces = diff.forces ? forcesNote(outer, diff) : "";
  if (diff.kind === "text") return diff.text + ending + forces;
  const layout = layoutFor(outer, diff.edit);
  switch (diff.kind) {
    case "sensitive":
      return SENSITIVE + ending + (diff.note ? paint(layout, "yellow", ` # ${diff.note}`) : "") + forces;
    case "swap": {
      const before = printValue(diff.before, layout, depth, "");
      return `${before} ${paint(layout, "yellow", "->")} ${printValue(diff.after, layout, depth, ending)}${forces}`;
    }
    case "json": {
      const inside = printDocument(diff, layout, depth);
      return `jsonencode(${inside})${ending}${inside.includes("\n") ? "" : forces}`;
    }
    case "heredoc":
    case "sequence":
    case "mapping": {
      const { open, close } = BRACKETS[diff.kind];
      const inside = printInside(diff, layout, depth + 1);
      if (inside === "") return open + close + ending + forces;
      return open + forces + inside + newLine(layout, depth) + close + ending;
    }
  }
}

function printNestedBlocks({ attributes, blocks }: BlockDiff, layout: Layout, depth: number): string {
  if (blocks.length === 0) return "";
  const shown = layout.full ? blocks : blocks.filter(({ diff }) => diff.edit !== "keep");
  let text = "";
  let previousType = attributes.length > 0 ? "" : shown[0]?.type;
  for (const { type, label, diff } of shown) {
    if (type !== previousType) text += "\n";
    previousType = type;
    text += `${newLine(layout, depth, diff.edit)}${type} ${label ? `${label} ` : ""}${printBlock(diff, layout, depth)}`;
  }
  const hidden = hiddenLine(layout, depth, blocks.length - shown.length, "block");
  return text + (hidden !== "" && (attributes.length > 0 || text !== "") ? "\n" : "") + hidden;
}

/** From the opening brace to the closing one. At depth -1 there is no room for signs, as in a state. */
export function printBlock(diff: BlockDiff, layout: Layout, depth: number): string {
  const forces = forcesNote(layout, diff);
  if (diff.withheld === "unknown") return UNKNOWN + forces;
  const inside = diff.withheld
    ? commentLine(layout, depth + 1, "(not shown: it holds, or held, a sensitive value)")
    : printMembers(diff.attributes, layout, depth + 1, { noun: "attribute", showsNull: true }) +
      printNestedBlocks(diff, layout, depth + 1);
  return inside === "" ? `{}${forces}` : `{${forces}${inside}${newLine(layout, depth)}}`;
}
