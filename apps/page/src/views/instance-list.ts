import { renderWhy } from "@planwalk/render";
import type { Contents, Instance } from "../report/report.ts";
import { button, html } from "./dom.ts";
import { code, figure, SIGNS } from "./parts.ts";
import { terminalView } from "./terminal.ts";

const ROWS_AT_ONCE = 300;

function row({ address, status, diff, why }: Instance, links: Contents["links"]): HTMLElement {
  const heading = [
    html("span", { class: `sign ${status}`, "aria-hidden": "true" }, SIGNS[status]),
    code(address),
    html("span", { class: `word ${status}` }, status),
  ];
  if (diff === undefined && why === undefined) return html("li", {}, html("div", { class: "row" }, ...heading));
  const summary = html("summary", { class: "row" }, ...heading);
  const details = html("details", {}, summary);
  const fill = () => {
    if (why !== undefined)
      details.append(html("h4", {}, "Why"), terminalView(renderWhy({ links }, { color: true }, why)));
    if (diff !== undefined) details.append(html("h4", {}, "Diff"), terminalView(diff));
  };
  details.addEventListener("toggle", fill, { once: true });
  return html("li", {}, details);
}

/** Each row opens to its causes and its diff. Rows are made as they are asked for, so that thousands cost nothing. */
export function instanceList(instances: readonly Instance[], links: Contents["links"]): HTMLElement {
  const list = html("ul", { class: "instances" });
  const more = button("", () => extend()?.querySelector("summary")?.focus(), { class: "tool more" });
  function extend(): HTMLElement | undefined {
    const shown = list.childElementCount;
    const rows = instances.slice(shown, shown + ROWS_AT_ONCE).map((instance) => row(instance, links));
    list.append(...rows);
    const left = instances.length - list.childElementCount;
    more.textContent = `Show more (${figure(left)} left)`;
    more.hidden = left === 0;
    return rows[0];
  }
  extend();
  return html("div", {}, list, more);
}
