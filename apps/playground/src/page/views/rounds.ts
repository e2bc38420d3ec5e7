import { type Child, html } from "@planwalk/page/views/dom.ts";
import { figure } from "@planwalk/page/views/parts.ts";
import type { Round } from "../../messages.ts";
import type { Session } from "../session.ts";

const MOST_SHOWN = 6;

function step(kind: string, name: string, note: string): HTMLElement {
  return html("li", { class: kind }, html("b", {}, name), ` ${note}`);
}

function noteOn({ failed, summary: { add, change, remove } }: Round): string {
  if (failed) return "failed";
  const counts = Object.entries({ "+": add, "~": change, "−": remove }).filter(([, count]) => count > 0);
  return counts.map(([sign, count]) => `${sign}${figure(count)}`).join(" ") || "applied";
}

/** The rounds that were applied, the one that is planned, and whether more must follow. */
export function roundsView({ rounds, report }: Session): Child[] {
  const plan = report?.plan;
  const past = rounds.map((round, index) =>
    step(round.failed ? "failed" : "applied", `Round ${index + 1}`, noteOn(round)),
  );
  return [
    ...past.slice(-MOST_SHOWN),
    plan?.applyable && step("next", `Round ${rounds.length + 1}`, "planned"),
    plan?.applyable && !plan.complete && step("later", "More", "to come"),
    report && !plan && step("failed", `Round ${rounds.length + 1}`, "has errors"),
  ];
}
