import type { Holdup, Instance, PlanReport } from "../../messages.ts";
import { type Child, html } from "../dom.ts";
import { figure, notice, omission, placeLink, type Reveal, SIGNS } from "./parts.ts";

/** On a narrow screen an address breaks before a key, rather than inside it. */
const code = (text: string) =>
  html("code", {}, ...text.split(/(?=\[["\d])/).flatMap((part) => [part, html("wbr", {})]));

function needs({ items, omitted }: Holdup["unknowns"]): Child[] {
  if (items.length === 0) return ["a value that is known only after apply."];
  return [
    ...items.flatMap((name, index) => [
      index > 0 && (index === items.length - 1 && !omitted ? " and " : ", "),
      code(name),
    ]),
    omitted > 0 && ` and ${figure(omitted)} more`,
    `, which ${items.length === 1 ? "is" : "are"} known only after apply.`,
  ];
}

function holdupCard({ subject, part, unknowns, place, waiting }: Holdup, reveal: Reveal): HTMLElement {
  const why = html("p", {}, `The ${part} of `, code(subject.replace(/\[\*\]$/, "")), " needs ", ...needs(unknowns));
  const names = waiting.items.flatMap((name, index) => [index > 0 && ", ", code(name)]);
  return html(
    "article",
    { class: "holdup" },
    html("header", {}, why, place && placeLink(place, reveal)),
    html(
      "p",
      { class: "waiting" },
      "Waiting: ",
      ...names,
      waiting.omitted > 0 && ` and ${figure(waiting.omitted)} more`,
    ),
  );
}

function instanceRow({ address, status }: Instance): HTMLElement {
  const sign = html("span", { class: `sign ${status}`, "aria-hidden": "true" }, SIGNS[status]);
  return html("li", {}, sign, code(address), html("span", { class: `word ${status}` }, status));
}

export function instancesView({ instances, holdups }: PlanReport, reveal: Reveal): Child[] {
  if (instances.items.length + holdups.items.length === 0) return [notice("This configuration has no instances.")];
  return [
    holdups.items.length > 0 && html("h3", {}, "Deferred, and why"),
    ...holdups.items.map((holdup) => holdupCard(holdup, reveal)),
    omission(holdups, "cause"),
    instances.items.length > 0 && html("h3", {}, "Instances"),
    instances.items.length > 0 && html("ul", { class: "instances" }, ...instances.items.map(instanceRow)),
    omission(instances, "instance"),
  ];
}
