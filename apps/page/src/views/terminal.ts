import { html } from "./dom.ts";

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
function coloured(line: string): (Node | string)[] {
  const [plain = "", ...runs] = line.split("\x1b[");
  const spans = runs.map((run) => {
    const end = run.indexOf("m");
    const name = CLASSES[run.slice(0, end)];
    return name ? html("span", { class: name }, run.slice(end + 1)) : run.slice(end + 1);
  });
  return [plain, ...spans, "\n"];
}

/** Text as the command would print it. */
export function terminalView(text: string): HTMLElement {
  const view = html("pre", {});
  for (const line of text.trimEnd().split("\n")) view.append(...coloured(line));
  return view;
}
