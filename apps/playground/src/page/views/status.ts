import type { Status } from "@planwalk/page/report/report.ts";
import { type Child, html } from "@planwalk/page/views/dom.ts";
import { counted, figure } from "@planwalk/page/views/parts.ts";
import type { PlanSummary } from "@planwalk/plans";
import type { Session } from "../session.ts";

function tally({ add, change, remove, forget, deferred }: PlanSummary): Child[] {
  const counts: [number, string, Status][] = [
    [add, "to add", "create"],
    [change, "to change", "update"],
    [remove, "to destroy", "destroy"],
    [forget, "to forget", "forget"],
    [deferred, "deferred", "deferred"],
  ];
  const parts = counts
    .filter(([count]) => count > 0)
    .map(([count, words, status]) => html("b", { class: status }, `${figure(count)} ${words}`));
  return parts.length > 0 ? parts.flatMap((part, index) => [index > 0 && ", ", part]) : ["Only the state changes."];
}

function wordsFor({ report, rounds, running }: Session): [heading: string, ...detail: Child[]] {
  if (!report) return [`Planning round ${rounds.length + 1}…`, "Comparing the configuration with the state."];
  const { plan } = report;
  if (!plan) return ["No plan", "Fix the errors listed under the editor."];
  if (plan.applyable && running && running !== "plan")
    return [`Applying round ${rounds.length + 1}…`, ...tally(plan.summary)];
  if (plan.applyable) return [`Round ${rounds.length + 1} is planned`, ...tally(plan.summary)];
  if (!plan.complete) return ["Cannot converge", "No round can make the deferred values known."];
  const heading = rounds.length === 0 ? "Nothing to do" : `Converged after ${counted(rounds.length, "round")}`;
  return [heading, "The state matches the configuration."];
}

export function statusView(session: Session): Child[] {
  const [heading, ...detail] = wordsFor(session);
  return [html("h2", {}, heading), html("p", {}, ...detail)];
}

export function failureView({ failure, rounds }: Session): Child[] {
  const [first, ...others] = failure ?? [];
  if (!first) return [];
  const more = others.length > 0 ? ` And ${counted(others.length, "more error")}.` : "";
  return [
    html("h3", {}, `The apply of round ${rounds.length} failed`),
    html("p", {}, `${first.summary}: ${first.detail}${more}`),
  ];
}
