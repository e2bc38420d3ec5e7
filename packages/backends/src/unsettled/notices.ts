import { type Diagnostic, warning } from "@planwalk/diagnostics/internal";
import type { Unsettled } from "./unsettled.ts";

interface Setting {
  /** Whether a journal that is not ours was read, whose apply may not have ended. */
  readonly mayBeRunning: boolean;
  readonly settleCommand: string;
}

/** One warning for each cause. */
export function noticesOf(all: readonly Unsettled[], { mayBeRunning, settleCommand }: Setting): Diagnostic[] {
  return [...new Set(all.map(({ cause }) => cause))].map((cause) => {
    const these = all.filter((one) => one.cause === cause);
    const { summary, opening, advice } = wordsFor(cause, these, mayBeRunning);
    const lines = these.map(({ description }) => `\n  ${description}`).join("");
    return warning(summary, `${opening}${lines}\n${advice} Then run "${settleCommand}" to end this warning.`);
  });
}

function wordsFor(cause: Unsettled["cause"], these: readonly Unsettled[], mayBeRunning: boolean) {
  switch (cause) {
    case "in-flight":
      return {
        summary: "Some changes have no known result",
        opening: mayBeRunning
          ? "An apply is still running or was cut short, and has not recorded how these ended:"
          : "An earlier apply was cut short, and never recorded how these ended:",
        advice:
          "A refresh finds what became of an update or a destroy. An object that was being created may exist outside the state: look for it, and import or delete it.",
      };
    case "action":
      return {
        summary: "Some actions may not have run",
        opening: `${mayBeRunning ? "An apply is still running or" : "An earlier apply"} was cut short, and has not recorded the end of these:`,
        advice: "No plan runs one again once its trigger has been applied. Run any that is missing with -invoke.",
      };
    case "not-replayed": {
      const journals = [...new Set(these.map(({ journal }) => journal))].join(" and ");
      return {
        summary: "The state lacks the work of an earlier apply",
        opening:
          "An apply ended before it had stored these changes, and something else has written the state since, so they were not added:",
        advice: `All that is known of these objects is in ${journals}. Look for them, and import or delete those that the state does not track.`,
      };
    }
    case "damage":
      return {
        summary: "The journal is damaged",
        opening: "The state may lack a change for each line that cannot be read:",
        advice: "Look for objects that the state does not track, and import or delete them.",
      };
  }
}
