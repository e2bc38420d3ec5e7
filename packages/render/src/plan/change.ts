import { type Change, type Plan, reportedChanges } from "@planwalk/plans/internal";
import { Showing } from "@planwalk/states";
import type { Value } from "@planwalk/values";
import { compareBlocks } from "../diff/compare-block.ts";
import { unlessNull } from "../diff/compare-value.ts";
import { printBlock } from "../diff/print.ts";
import { blockHeader } from "../state.ts";
import { escapeLine, quote } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";
import { renderValue } from "../value.ts";
import { ACTIONS, destroys, reasonOf, signOf } from "./actions.ts";

export function hasMoved(change: Change): boolean {
  return change.previousAddress.text !== change.address.text;
}

/** An object that does not change is still shown if it is moved or imported. */
export function shownChanges(plan: Plan): Change[] {
  return reportedChanges(plan).filter((change) => change.action !== "no-op" || change.importing || hasMoved(change));
}

export function subjectOf({ address, deposedKey }: Change): string {
  return escapeLine(deposedKey === undefined ? address.text : `${address.text} (deposed object ${deposedKey})`);
}

/** Both sides with everything sensitive marked, or undefined without a schema: then nothing says what is secret. */
export function markedSides(change: Change, plan: Plan) {
  const block = plan.schemas(change.provider.source, change.address.resource)?.block;
  const marked = (side: Value) => block && unlessNull(side) && Showing.withSchemaMarks(side, block);
  return block && { block, before: marked(change.before), after: marked(change.after) };
}

/** A comment that says what happens, notes on it, and the object with its differences. */
export function printObject(
  change: Change,
  sides: ReturnType<typeof markedSides>,
  comment: { readonly headline: string; readonly notes: readonly string[] },
  style: Style,
): string {
  const full = change.importing !== undefined;
  const body = sides
    ? printBlock(
        compareBlocks(sides.before, sides.after, change.replacePaths, sides.block),
        { color: style.color, full },
        0,
      )
    : "{} # not shown: the provider's schema for it is missing";
  let heading = `  ${paint(style, "bold", `# ${subjectOf(change)}`)} ${comment.headline}`;
  for (const note of comment.notes) heading += `\n  # (${escapeLine(note)})`;
  return `${heading}\n${signOf(change.action, style)} ${blockHeader(change.address.resource)} ${body}\n`;
}

function headlineOf(change: Change, style: Style): string {
  const { action } = change;
  if (action === "no-op" && change.importing) return "will be imported";
  if (action === "no-op") return `has moved here from ${escapeLine(change.previousAddress.text)}`;
  return destroys(action) ? paint(style, "red", ACTIONS[action].prospect) : ACTIONS[action].prospect;
}

function importSource({ id, identity }: NonNullable<Change["importing"]>): string {
  if (identity && identity.kind !== "null") return `identity ${renderValue(identity).replace(/\n\s*/g, " ")}`;
  return id === undefined ? "an id that is not known yet" : `id ${quote(id)}`;
}

function notesOn(change: Change): string[] {
  const notes: string[] = [];
  const reason = reasonOf(change);
  if (reason) notes.push(`because ${reason}`);
  if (change.deposedKey !== undefined) notes.push("an earlier replacement left it behind");
  if (hasMoved(change) && (change.action !== "no-op" || change.importing)) {
    notes.push(`moved from ${change.previousAddress.text}`);
  }
  if (change.importing) notes.push(`imported by ${importSource(change.importing)}`);
  if (change.importing && destroys(change.action))
    notes.push("take care: the object that is imported is then destroyed");
  return notes;
}

export function printChange(change: Change, plan: Plan, style: Style): string {
  const sides = markedSides(change, plan);
  // A forgotten object stays as it is, so its attributes must not look as if they were removed.
  const shown = sides && change.action === "forget" ? { ...sides, after: sides.before } : sides;
  return printObject(change, shown, { headline: headlineOf(change, style), notes: notesOn(change) }, style);
}
