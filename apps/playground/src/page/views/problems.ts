import { type Child, html } from "@planwalk/page/views/dom.ts";
import type { Excerpt, Problem } from "../../messages.ts";
import { omission, placeLink, type Reveal } from "./parts.ts";

export function problemsView(problems: Excerpt<Problem> | undefined, reveal: Reveal): Child[] {
  if (!problems) return [];
  const cards = problems.items.map(({ severity, summary, detail, place }) => {
    const title = html("h3", {}, `${severity === "error" ? "Error" : "Warning"}: ${summary}`);
    const header = html("header", {}, title, place && placeLink(place, reveal));
    return html("article", { class: `problem ${severity}` }, header, html("p", {}, detail));
  });
  return [...cards, omission(problems, "problem")];
}
