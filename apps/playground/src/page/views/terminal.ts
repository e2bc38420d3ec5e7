import type { Excerpt } from "../../messages.ts";
import { type Child, html } from "../dom.ts";
import { omission } from "./parts.ts";

const CLASSES: Readonly<Record<string, string>> = {
  1: "bold",
  31: "destroy",
  32: "create",
  33: "update",
  35: "deferred",
  36: "read",
  90: "unchanged",
};

/** The renderer escapes control characters in users' text, so every colour code is its own. */
function coloured(line: string): Child[] {
  const [plain, ...runs] = line.split("\x1b[");
  const spans = runs.map((run) => {
    const end = run.indexOf("m");
    const name = CLASSES[run.slice(0, end)];
    return name ? html("span", { class: name }, run.slice(end + 1)) : run.slice(end + 1);
  });
  return [plain, ...spans, "\n"];
}

/** Text as the command would print it. */
export function terminalView(lines: Excerpt<string>): Child[] {
  return [html("pre", {}, ...lines.items.flatMap(coloured)), omission(lines, "line")];
}
