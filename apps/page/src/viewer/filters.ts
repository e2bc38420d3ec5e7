import { modulesOf } from "../graph/fold.ts";
import { type Instance, STATUSES } from "../report/report.ts";
import { html } from "../views/dom.ts";
import { figure } from "../views/parts.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: a diff has terminal colours
const COLOUR = /\x1b\[\d+m/g;
const [ANY, ROOT] = ["All modules", "The root module"];

/** The controls that choose instances by text, by module and by action. What does not change starts hidden. */
export function filters(instances: readonly Instance[], onChange: () => void) {
  const search = html("input", {
    type: "search",
    "aria-label": "Search",
    placeholder: "Search addresses and diffs ( / )",
  });
  const modules = [...new Set(instances.flatMap(({ calls }) => modulesOf(calls)))].sort();
  const module = html(
    "select",
    { "aria-label": "Module" },
    ...[ANY, ROOT, ...modules].map((name) => html("option", {}, name)),
  );
  const ticks = new Map(STATUSES.map((status) => [status, html("input", { type: "checkbox" })]));
  const labels = Array.from(ticks, ([status, tick]) => {
    const { length } = instances.filter((instance) => instance.status === status);
    tick.checked = status !== "unchanged";
    return length > 0 && html("label", { class: `tool ${status}` }, tick, `${figure(length)} ${status}`);
  });
  const element = html("search", { class: "tools" }, search, modules.length > 0 && module, ...labels);
  element.addEventListener("input", onChange);

  const texts = instances.map(({ address, block, diff = "" }) =>
    `${address} ${block} ${diff.replace(COLOUR, "")}`.toLowerCase(),
  );
  const isInModule = ({ calls }: Instance) =>
    module.value === ANY || (module.value === ROOT ? calls.length === 0 : modulesOf(calls).includes(module.value));
  function chosen(): Instance[] {
    const words = search.value.toLowerCase().split(/\s+/);
    return instances.filter(
      (instance, index) =>
        ticks.get(instance.status)?.checked &&
        isInModule(instance) &&
        words.every((word) => texts[index]?.includes(word)),
    );
  }
  return { element, search, chosen };
}
