import { type Change, type Plan, reportedChanges } from "@planwalk/plans/internal";
import { Showing } from "@planwalk/states";
import { mapParts, nullValue, quote } from "@planwalk/values/internal";
import { compareBlocks } from "../diff/compare-block.ts";
import { entriesOf, unlessNull } from "../diff/compare-value.ts";
import { printBlock } from "../diff/print.ts";
import { PHRASES } from "../phrases.ts";
import { withCopiesMarked } from "../secrets/copies.ts";
import { copiedSecrets } from "../secrets/passed-on.ts";
import { blockHeader } from "../state.ts";
import { escapeLine } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";
import { renderValue } from "../value.ts";
import { ACTIONS, destroys, reasonOf, signOf } from "./actions.ts";
import { type Awaiting, type PlanNotes, withSources } from "./notes.ts";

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
  if (!block) return undefined;
  const sides = [change.before, change.after].map((side) => unlessNull(side) && Showing.withSchemaMarks(side, block));
  const versions = sides.filter((side) => side !== undefined);
  const [before, after] = sides.map(
    (side) => side && copiedSecrets(plan).mark(withCopiesMarked(side, block, versions)),
  );
  return { block, before, after };
}

/** A comment that says what happens, notes on it, and the object with its differences. */
export function printObject(
  change: Change,
  sides: ReturnType<typeof markedSides>,
  comment: {
    readonly headline: string;
    readonly notes: readonly string[];
    readonly awaiting?: readonly Awaiting[] | undefined;
  },
  style: Style,
): string {
  const full = change.importing !== undefined;
  const body = sides
    ? printBlock(
        withSources(compareBlocks(sides.before, sides.after, change.replacePaths, sides.block), comment.awaiting ?? []),
        { color: style.color, full },
        0,
      )
    : "{} # not shown: the provider's schema for it is missing";
  const isMereMove = change.action === "no-op" && !change.importing;
  const subject = isMereMove ? escapeLine(change.previousAddress.text) : subjectOf(change);
  let heading = `  ${paint(style, "bold", `# ${subject}`)} ${comment.headline}`;
  for (const note of comment.notes) heading += `\n  # (${escapeLine(note)})`;
  return `${heading}\n${signOf(change.action, style)} ${blockHeader(change.address.resource)} ${body}\n`;
}

function headlineOf(change: Change, style: Style): string {
  const { action } = change;
  if (action === "no-op" && change.importing) return PHRASES.imported;
  if (action === "no-op") return `${PHRASES.movedTo} ${subjectOf(change)}`;
  return destroys(action) ? paint(style, "red", ACTIONS[action].prospect) : ACTIONS[action].prospect;
}

function importSource({ id, identity, isSensitive }: NonNullable<Change["importing"]>): string {
  if (isSensitive) return `a sensitive ${identity ? "identity" : "id"}`;
  if (identity && identity.kind !== "null") return `identity ${renderValue(identity).replace(/\n\s*/g, " ")}`;
  return id === undefined ? "an id that is not known yet" : `id ${quote(id)}`;
}

function notesOn(change: Change): string[] {
  const notes: string[] = [];
  // tfcmt sees a move or an import only in the line under the heading.
  if (hasMoved(change) && (change.action !== "no-op" || change.importing)) {
    notes.push(`${PHRASES.movedFrom} ${change.previousAddress.text}`);
  }
  if (change.importing) notes.push(`${PHRASES.importedFrom} ${importSource(change.importing)}`);
  const reason = reasonOf(change);
  if (reason) notes.push(`because ${reason}`);
  if (change.deposedKey !== undefined) notes.push("an earlier replacement left it behind");
  if (change.importing && destroys(change.action))
    notes.push("take care: the object that is imported is then destroyed");
  return notes;
}

export function printChange(
  change: Change,
  plan: Plan,
  style: Style,
  awaiting: readonly Awaiting[] | undefined,
  more: readonly string[],
): string {
  const sides = markedSides(change, plan);
  // A forgotten object stays as it is, so its attributes must not look as if they were removed.
  const shown = sides && change.action === "forget" ? { ...sides, after: sides.before } : sides;
  return printObject(
    change,
    shown,
    { headline: headlineOf(change, style), notes: [...notesOn(change), ...more], awaiting },
    style,
  );
}

const MOST_ALIKE = 3;

/** A paragraph for each change or, in a compact style, for each set of changes that are the same but for their addresses. */
export function printChanges(plan: Plan, style: Style, notes: PlanNotes, prefix = ""): string[] {
  const print = (change: Change, more: readonly string[] = []) =>
    printChange(change, plan, style, notes.unknowns.get(prefix + change.address.text), more);
  if (!style.compact) return shownChanges(plan).map((change) => print(change));
  const groups = new Map<string | Change, Change[]>();
  for (const change of shownChanges(plan)) {
    const key = likenessOf(change, plan) ?? change;
    const group = groups.get(key);
    if (group) group.push(change);
    else groups.set(key, [change]);
  }
  return [...groups.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const named =
      others
        .slice(0, MOST_ALIKE)
        .map(({ address }) => address.text)
        .join(", ") + (others.length > MOST_ALIKE ? ", …" : "");
    const more = others.length > 0 ? [`the same for ${others.length} more: ${named}`] : [];
    return print(first, more);
  });
}

function likenessOf(change: Change, plan: Plan): string | undefined {
  const sides =
    change.importing || hasMoved(change) || change.deposedKey !== undefined ? undefined : markedSides(change, plan);
  if (!sides) return undefined;
  // What is computed anew had a value of its own in each object.
  const isComputed = (name: string | number) => entriesOf(sides.after).get(String(name))?.kind === "unknown";
  const before =
    sides.before && mapParts(sides.before, (part, name) => (isComputed(name) ? nullValue(part.type) : part));
  const diff = compareBlocks(before, sides.after, change.replacePaths, sides.block);
  return [
    change.address.resource.type,
    change.action,
    ...notesOn(change),
    printBlock(diff, { color: false, full: false, anonymous: true }, 0),
  ].join("\n");
}
