import { graphView } from "../graph/view.ts";
import { type PageReport, STATUSES } from "../report/report.ts";
import { byId, html, setChildren } from "../views/dom.ts";
import { instanceList } from "../views/instance-list.ts";
import { counted, figure, notice } from "../views/parts.ts";
import { Tabs } from "../views/tabs.ts";
import { terminalView } from "../views/terminal.ts";
import { filters } from "./filters.ts";

const VIEWS = ["Changes", "Graph"] as const;
type View = (typeof VIEWS)[number];

const report: PageReport = JSON.parse(byId("report").textContent ?? "");
// What will be lost comes first.
const instances = report.instances.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
let view: View = "Changes";

const tabRow = html("div", { id: "views", role: "tablist", "aria-label": "Views" });
const panel = html("div", { id: "panel", role: "tabpanel" });
const count = html("p", { role: "status" });
const filter = filters(instances, show);
const tabs = new Tabs<View>(tabRow, panel, (name) => {
  view = name;
  show();
});

function show(): void {
  const chosen = filter.chosen();
  count.textContent = `${figure(chosen.length)} of ${counted(instances.length, "instance")}`;
  if (chosen.length === 0) setChildren(panel, [notice("No instance matches.")]);
  else if (view === "Changes") setChildren(panel, [instanceList(chosen, report.links)]);
  else setChildren(panel, [graphView({ instances: chosen, edges: report.edges }, pick)]);
}

function pick(block: string): void {
  filter.search.value = block;
  tabs.select("Changes");
  panel.querySelector("summary")?.focus();
}

const summary = html(
  "section",
  { class: "summary", "aria-label": "Summary", tabindex: 0 },
  terminalView(report.summary),
);
document.title = `Plan ${report.name}`;
document.body.append(
  html("header", {}, html("h1", {}, "Plan ", html("span", {}, report.name)), count),
  html("main", {}, summary, filter.element, html("section", { class: "pane" }, tabRow, panel)),
);
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === filter.search) return;
  event.preventDefault();
  filter.search.focus();
});
tabs.setNames(VIEWS);
tabs.select(view);
