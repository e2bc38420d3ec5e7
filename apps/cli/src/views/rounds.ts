import type { Plan } from "@planwalk/plans";
import type { StoredOutput } from "@planwalk/states";
import type { ConvergeResult } from "@planwalk/workspace";
import { type Counts, countFields } from "./event-fields.ts";
import { showOutputs } from "./outputs.ts";
import { formatSeconds, secondsSince } from "./progress.ts";
import type { View } from "./view.ts";

/** How the apply of a root module or of a deployment ended. */
export interface Ending extends Pick<ConvergeResult, "status" | "diagnostics"> {
  /** Absent for a saved plan. */
  readonly rounds?: number;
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
  const { status, rounds = 1, outputs, counts, mode, started } = ending;
  if (view.report(ending.diagnostics) !== 0) return 1;
  if (status === "declined") view.line(`${rounds > 1 ? `Round ${rounds}` : "The plan"} was not applied.`);
  if (status === "cancelled") view.fail("Interrupted", "The state records all that was done.");
  // A saved plan is one round by design, so work that is left over is no failure.
  const isDone = status === "complete" || (status === "deferred" && ending.rounds === undefined);
  if (!isDone) return 1;

  const imported = counts.import > 0 ? `${counts.import} imported, ` : "";
  const time = formatSeconds(secondsSince(started)) + (rounds > 1 ? ` and ${rounds} rounds` : "");
  const message = `Done in ${time}: ${imported}${counts.add} added, ${counts.change} changed, ${counts.remove} destroyed.`;
  view.line();
  view.line(message, "success");
  view.event("change_summary", message, { changes: countFields(counts, mode === "destroy" ? "destroy" : "apply") });
  if (status === "deferred") view.line("Some changes were deferred. Plan and apply again to go on.", "attention");
  if (outputs) showOutputs(view, outputs);
  return 0;
}
