import type { Plan } from "@planwalk/plans";
import { PHRASES, WRAPPERS_ONLY } from "../phrases.ts";
import { paint, type Style, wrap } from "../text/style.ts";
import { printChanges, shownChanges } from "./change.ts";
import { printAtStake, printDeferred } from "./deferred.ts";
import { printDrift } from "./drift.ts";
import { printInvocations } from "./invocations.ts";
import { NO_NOTES, type PlanNotes } from "./notes.ts";
import { printOutputs } from "./outputs.ts";
import { legend, recap, remarks, summary, unread, unverified } from "./overview.ts";
import { printRenames } from "./renames.ts";

const NOTHING_TO_DO: Record<Plan["mode"], string> = {
  normal: PHRASES.matches,
  destroy: "There is nothing to destroy.",
  "refresh-only": "The state already matches what exists.",
};

function sentence(style: Style, text: string): string {
  return `${wrap(text, style.width).join("\n")}\n`;
}

/** A heading and its paragraphs, or nothing if there are none. */
function section(style: Style, heading: string, paragraphs: readonly string[]): string[] {
  return paragraphs.length === 0 ? [] : [`${paint(style, "bold", heading)}\n`, ...paragraphs];
}

function closing(plan: Plan, style: Style, shown: { resources: boolean; outputs: boolean; drift: boolean }): string[] {
  if (plan.errored) return [sentence(style, "Planning failed, so this plan is not whole and cannot be applied.")];
  if (shown.resources) return [];
  if (plan.mode === "refresh-only" && shown.drift) {
    return [sentence(style, "Applying this plan records these changes in the state. It touches no remote object.")];
  }
  if (shown.outputs) return [sentence(style, PHRASES.onlyOutputs)];
  if (!plan.complete && plan.targets.length === 0) {
    return [
      sentence(style, "Nothing can be done in this round, but the plan is not complete: a part of it is deferred."),
    ];
  }
  const scope = plan.targets.length > 0 ? " Only the targets were looked at." : "";
  return [`${paint(style, "green", PHRASES.noChanges)} ${NOTHING_TO_DO[plan.mode]}${scope}\n`];
}

/** The whole plan for a person to review: drift, changes, what is deferred and why, the counts and the outputs. */
export function renderPlan(plan: Plan, style: Style, notes?: PlanNotes): string {
  return planParagraphs(plan, style, notes).join("\n");
}

/** The same, to be printed with an empty line between each two. Together they may be too long for one string. */
export function planParagraphs(plan: Plan, style: Style, notes: PlanNotes = NO_NOTES): string[] {
  return paragraphsAround(printChanges(plan, style, notes), plan, style, notes);
}

/** All that is said of a plan, around the paragraphs for its changes. */
export function paragraphsAround(listing: readonly string[], plan: Plan, style: Style, notes = NO_NOTES): string[] {
  const changes = shownChanges(plan);
  const drift = printDrift(plan, style);
  const deferred = [...printDeferred(plan, style), ...printAtStake(plan, style)];
  const invocations = printInvocations(plan, style);
  const outputs = printOutputs(plan, PHRASES.outputChanges, { deferred: false }, style);
  const actions = style.forWrappers ? WRAPPERS_ONLY.actions : "Planwalk will do the following:";
  const resources = changes.length > 0 || deferred.length > 0 || invocations.length > 0;
  return [
    ...section(
      style,
      style.forWrappers ? WRAPPERS_ONLY.drift : "Changed outside Planwalk since the last apply:",
      drift,
    ),
    ...(style.forWrappers && drift.length > 0 ? [`${WRAPPERS_ONLY.driftEnd}\n`] : []),
    ...(listing.length > 0 ? legend(changes, style) : []),
    ...section(style, plan.errored ? "Planned before the failure:" : actions, [...listing, ...invocations]),
    ...section(style, "Deferred to a later round:", deferred),
    ...printRenames(plan, style),
    ...(resources ? [summary(plan, style)] : []),
    ...unverified(plan, style),
    ...outputs,
    ...printOutputs(plan, "Outputs that are stored only in a later round:", { deferred: true }, style),
    ...closing(plan, style, { resources, outputs: outputs.length > 0, drift: drift.length > 0 }),
    ...unread(plan),
    ...remarks(notes, style),
    ...recap(plan, style),
  ];
}
