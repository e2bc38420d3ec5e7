import type { Plan } from "@planwalk/plans";
import { PHRASES } from "@planwalk/render/internal";
import type { StoredOutput } from "@planwalk/states";
import type { ConvergeResult } from "@planwalk/workspace";
import { type Counts, countFields } from "./event-fields.ts";
import { showOutputs } from "./outputs.ts";
import { formatSeconds, secondsSince } from "./progress.ts";
import type { View } from "./view.ts";
import { type Standing, showWorkLeft } from "./work-left.ts";

/** How the apply of a root module or of a deployment ended. */
export interface Ending extends Pick<ConvergeResult, "status" | "diagnostics"> {
  readonly rounds: number;
  readonly isSaved: boolean;
  /** Absent if no apply began. */
  standing(): Standing | undefined;
  readonly outputs: ReadonlyMap<string, StoredOutput> | undefined;
  readonly counts: Counts;
  readonly mode: Plan["mode"] | undefined;
  readonly started: number;
}

export function announceRound(view: View, round: number): void {
  view.line();
  view.line(`Round ${round}`, "attention");
  view.event("round", `Round ${round}`, { round });
}

/** Gives the exit status. */
export function showEnding(view: View, ending: Ending): number {
  const { status, rounds, outputs, counts, mode, started } = ending;
  const isSound = view.report(ending.diagnostics) === 0;
  if (status === "declined") view.line(`${rounds > 1 ? `Round ${rounds}` : "The plan"} was not applied.`);
  if (status === "cancelled" && isSound) view.fail("Interrupted", "The state records all that was done.");
  // A saved plan is one round by design, so work that is left over is no failure.
  const exit = !isSound ? 1 : status === "complete" ? 0 : status === "deferred" && ending.isSaved ? 2 : 1;
  const standing = exit === 0 ? undefined : ending.standing();
  if (exit === 1) {
    if (standing) showWorkLeft(view, standing);
    return exit;
  }

  const message = mode === "destroy" ? PHRASES.destroyComplete(counts) : PHRASES.applyComplete(counts);
  view.line();
  view.line(message, "success");
  view.line(`Done in ${formatSeconds(secondsSince(started))}${rounds > 1 ? ` and ${rounds} rounds` : ""}.`);
  view.event("change_summary", message, { changes: countFields(counts, mode === "destroy" ? "destroy" : "apply") });
  if (outputs) showOutputs(view, outputs);
  if (standing) showWorkLeft(view, standing);
  return exit;
}
