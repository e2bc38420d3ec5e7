import { type Action, type Change, objectsAtStake, type Plan, summarizePlan } from "@planwalk/plans/internal";
import { PHRASES } from "../phrases.ts";
import { escapeLine } from "../text/escape.ts";
import { counted, paint, type Style, wrap } from "../text/style.ts";
import { ACTIONS, destroys, signOf } from "./actions.ts";
import { hasMoved, subjectOf } from "./change.ts";
import type { PlanNotes } from "./notes.ts";

// What stands before and after the changes, in the plan of a module and of a stack alike.

export function legend(changes: readonly Change[], style: Style): string[] {
  const used = new Set(changes.map((change) => change.action));
  const lines = (Object.keys(ACTIONS) as Action[])
    .filter((action) => action !== "no-op" && used.has(action))
    .map((action) => `${signOf(action, style)} ${ACTIONS[action].meaning}\n`);
  return lines.length === 0 ? [] : [`Signs in this plan:\n${lines.join("")}`];
}

export function summary(plan: Plan, style: Style): string {
  const counts = summarizePlan(plan);
  const actions = (plan.invocations ?? []).filter(({ isDeferred }) => !isDeferred).length;
  const forgotten =
    counts.forget > 0
      ? `${paint(style, "bold", "Forgotten:")} ${counts.forget} to leave the state, but not be destroyed.\n`
      : "";
  const moves = plan.changes.filter((change) => change.deposedKey === undefined && hasMoved(change)).length;
  const moved = moves > 0 ? `${paint(style, "bold", "Moved:")} ${moves} to a new address.\n` : "";
  const line = `${paint(style, "bold", PHRASES.plan)} ${PHRASES.planned(counts)}${actions > 0 ? ` Actions: ${actions} to invoke.` : ""}\n${forgotten}${moved}`;
  if (counts.deferred === 0) return line;
  const { length } = objectsAtStake(plan);
  const atStake = length > 0 ? `, with ${length} existing object${length === 1 ? "" : "s"} at stake` : "";
  return `${line}${paint(style, "bold", "Deferred:")} ${counts.deferred} to plan again once this round is applied${atStake}.\n`;
}

export function unverified({ changes }: Plan, style: Style): string[] {
  const count = changes.filter(({ isUnverified }) => isUnverified).length;
  const text =
    `${count === 1 ? "1 object was" : `${count} objects were`} planned from the state, since a provider's configuration is not known yet. ` +
    "The apply refreshes each first, and leaves it to another round if it differs.";
  return count > 0 ? [`${wrap(text, style.width).join("\n")}\n`] : [];
}

/** In a compact style, what will be lost stands just above the question. */
export function recap({ changes }: Plan, style: Style): string[] {
  const lost = style.compact
    ? changes.filter(({ action, address }) => destroys(action) && address.resource.mode === "managed")
    : [];
  const lines = lost.map((change) => `${signOf(change.action, style)} ${subjectOf(change)}\n`);
  return lost.length > 0
    ? [`${paint(style, "red", `${counted(lost.length, "object")} will be destroyed or replaced:`)}\n${lines.join("")}`]
    : [];
}

export function remarks(notes: PlanNotes, style: Style): string[] {
  return notes.remarks.map((remark) => `${paint(style, "yellow", "Note:")} ${escapeLine(remark)}\n`);
}

/** What a minimal refresh has not looked at. */
export function unread({ unread = 0 }: Plan): string[] {
  if (unread === 0) return [];
  const objects = unread === 1 ? "1 object was" : `${unread} objects were`;
  return [`${objects} not read (-minimal-refresh), so any drift there is not in this plan.\n`];
}
