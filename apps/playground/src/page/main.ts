// Connects the controls, the editor, the worker and the views.

import { announce, byId, html, setChildren } from "@planwalk/page/views/dom.ts";
import { Tabs } from "@planwalk/page/views/tabs.ts";
import { EXAMPLES } from "../examples.ts";
import type { Job, Place } from "../messages.ts";
import { Editor } from "./editor.ts";
import { Runner } from "./runner.ts";
import { afterFailure, afterReply, canApply, newSession, type Session } from "./session.ts";
import { Shelf } from "./shelf.ts";
import { PANELS, type PanelName, panelView } from "./views/panel.ts";
import { problemsView } from "./views/problems.ts";
import { roundsView } from "./views/rounds.ts";
import { failureView, statusView } from "./views/status.ts";

const TYPING_MILLISECONDS = 250;

const shelf = new Shelf();
let example = EXAMPLES.find(({ name }) => name === shelf.lastOpened) ?? EXAMPLES[0];
let session = newSession();
let panel: PanelName = "Instances";
let typing: ReturnType<typeof setTimeout> | undefined;

const editor = new Editor(byId("files"), byId("editor"), () => {
  runner.stop();
  show({ ...session, running: "plan" });
  clearTimeout(typing);
  typing = setTimeout(() => run("plan"), TYPING_MILLISECONDS);
});
const runner = new Runner(
  (reply) => show(afterReply(session, reply)),
  (detail) => show(afterFailure(session, detail)),
);
const tabs = new Tabs<PanelName>(byId("views"), byId("panel"), (name) => {
  panel = name;
  showPanel();
  byId("panel").scrollTo(0, 0);
});
const reveal = (place: Place) => editor.reveal(place);

function pick(block: string): void {
  tabs.select("Instances");
  const index = session.lastPlan?.instances.findIndex((instance) => instance.block === block) ?? -1;
  const row = byId("panel").querySelectorAll(".instances > li")[index];
  row?.scrollIntoView({ block: "center" });
  (row?.querySelector("summary") ?? byId("panel")).focus();
}

function run(action: Job["action"]): void {
  clearTimeout(typing);
  runner.run({ action, files: editor.files, world: session.world });
  show({ ...session, running: action });
}

function showPanel(): void {
  setChildren(byId("panel"), panelView(panel, session, { reveal, pick }));
}

function show(next: Session): void {
  const hasNewReport = next.report !== session.report;
  session = next;
  const { world, rounds, failure } = session;
  byId("unsaved").hidden = shelf.put(example, { files: editor.files, world, rounds, failure });
  announce(byId("failure"), failureView(session));
  announce(byId("status"), statusView(session));
  setChildren(byId("rounds"), roundsView(session));
  byId("results").setAttribute("aria-busy", String(session.running !== undefined));
  // A button that is disabled outright would drop the keyboard's focus.
  for (const id of ["apply", "converge"]) byId(id).setAttribute("aria-disabled", String(!canApply(session)));
  if (!hasNewReport) return;
  editor.mark(session.report?.problems.items ?? []);
  setChildren(byId("problems"), problemsView(session.report?.problems, reveal));
  showPanel();
}

function applyIfReady(action: "apply" | "converge"): void {
  if (canApply(session)) run(action);
}

function startOver(): void {
  show(newSession(example.before));
  run("plan");
}

/** Takes the example up where it was left. */
function resume(): void {
  const { files, ...past } = shelf.get(example) ?? { files: example.files };
  editor.open(files);
  show({ ...newSession(example.before), ...past });
  run("plan");
}

const picker = html("select", { id: "example" }, ...EXAMPLES.map(({ name }) => html("option", {}, name)));
byId("restore").before(picker);
picker.selectedIndex = EXAMPLES.indexOf(example);
picker.addEventListener("change", () => {
  example = EXAMPLES[picker.selectedIndex] ?? example;
  resume();
});
for (const action of ["apply", "converge"] as const) {
  // The second click of a double click would apply a round that nobody has seen.
  byId(action).addEventListener("click", ({ detail }) => detail < 2 && applyIfReady(action));
}
byId("reset").addEventListener("click", startOver);
byId("restore").addEventListener("click", () => {
  if (!confirm(`Drop your edits and the state of "${example.name}"?`)) return;
  editor.open(example.files);
  startOver();
});
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  if (!event.repeat) applyIfReady("apply");
});

// A long plan must scroll from the keyboard.
byId("panel").tabIndex = 0;
tabs.setNames(PANELS);
tabs.select(panel);
resume();
