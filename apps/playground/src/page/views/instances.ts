import { type Child, html } from "@planwalk/page/views/dom.ts";
import { instanceList } from "@planwalk/page/views/instance-list.ts";
import { code, figure, notice } from "@planwalk/page/views/parts.ts";
import { type Holdup, MOST_LISTED, type PlanReport } from "../../messages.ts";
import { omission, placeLink, type Reveal } from "./parts.ts";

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

export function instancesView({ instances: all, links, holdups }: PlanReport, reveal: Reveal): Child[] {
  const instances = { items: all.slice(0, MOST_LISTED), omitted: Math.max(0, all.length - MOST_LISTED) };
  if (instances.items.length + holdups.items.length === 0) return [notice("This configuration has no instances.")];
  return [
    holdups.items.length > 0 && html("h3", {}, "Deferred, and why"),
    ...holdups.items.map((holdup) => holdupCard(holdup, reveal)),
    omission(holdups, "cause"),
    instances.items.length > 0 && html("h3", {}, "Instances"),
    instances.items.length > 0 && instanceList(instances.items, links),
    omission(instances, "instance"),
  ];
}
