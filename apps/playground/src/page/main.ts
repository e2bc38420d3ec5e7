// Connects the controls, the editor, the worker and the views.
import { EXAMPLES, type Example } from "../examples.ts";
import type { Files, Job, Place } from "../messages.ts";
import { announce, byId, html, setChildren } from "./dom.ts";
import { Editor } from "./editor.ts";
import { Runner } from "./runner.ts";
import { afterFailure, afterReply, canApply, newSession, type Session } from "./session.ts";
import { Tabs } from "./tabs.ts";
import { PANELS, type PanelName, panelView } from "./views/panel.ts";
import { problemsView } from "./views/problems.ts";
import { roundsView } from "./views/rounds.ts";
import { statusView } from "./views/status.ts";

const TYPING_MILLISECONDS = 250;

let example = EXAMPLES[0];
let session = newSession();
let panel: PanelName = "Instances";
let typing: ReturnType<typeof setTimeout> | undefined;
/** Edits survive a look at another example. */
const drafts = new Map<Example, Files>();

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

function run(action: Job["action"]): void {
  clearTimeout(typing);
  runner.run({ action, files: editor.files, world: session.world });
  show({ ...session, running: action });
}

function showPanel(): void {
  setChildren(byId("panel"), panelView(panel, session, reveal));
}

function show(next: Session): void {
  const hasNewReport = next.report !== session.report;
  session = next;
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

const picker = html("select", { id: "example" }, ...EXAMPLES.map(({ name }) => html("option", {}, name)));
byId("examples").append(picker);
picker.addEventListener("change", () => {
  drafts.set(example, editor.files);
  example = EXAMPLES[picker.selectedIndex] ?? example;
  editor.open(drafts.get(example) ?? example.files);
  startOver();
});
byId("apply").addEventListener("click", () => applyIfReady("apply"));
byId("converge").addEventListener("click", () => applyIfReady("converge"));
byId("reset").addEventListener("click", startOver);
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  applyIfReady("apply");
});

// A long plan must scroll from the keyboard.
byId("panel").tabIndex = 0;
tabs.setNames(PANELS);
tabs.select(panel);
editor.open(example.files);
startOver();
