import type { AttributeSchema } from "@planwalk/schema";
import {
  compareStrings,
  dynamicType,
  identical,
  impliedType,
  isMapping,
  isSequence,
  type MappingValue,
  Numbers,
  type Path,
  parseJson,
  quote,
  type SequenceValue,
  type Value,
  valueFromJson,
} from "@planwalk/values/internal";
import { escapeControls, quoteUnlessName } from "../text/escape.ts";
import { UNKNOWN } from "../value.ts";
import { align, alignLists, alignSets } from "./align.ts";
import { endsHere, pathsBelow } from "./paths.ts";
import { type Diff, editOf, type Member } from "./tree.ts";

/** What a schema says of a value. */
type Shape = Pick<AttributeSchema, "type" | "nested" | "writeOnly">;

const ANY_SHAPE: Shape = { type: dynamicType };
const NO_ENTRIES: ReadonlyMap<string, Value> = new Map();

export function isSensitive(value: Value | undefined): boolean {
  return value !== undefined && value.marks.length > 0 && value.marks.includes("sensitive");
}

export function unlessNull(value: Value | undefined): Value | undefined {
  return value?.kind === "null" ? undefined : value;
}

export function entriesOf(value: Value | undefined): ReadonlyMap<string, Value> {
  return value && isMapping(value) ? value.entries : NO_ENTRIES;
}

export function keysOfBoth(before: Value | undefined, after: Value | undefined): Iterable<string> {
  if (!before || !after) return entriesOf(before ?? after).keys();
  return [...new Set([...entriesOf(before).keys(), ...entriesOf(after).keys()])].sort(compareStrings);
}

function elementShape({ type, nested }: Shape): Shape {
  if (type.kind !== "list" && type.kind !== "set" && type.kind !== "map") return ANY_SHAPE;
  return { type: type.element, nested: nested && { nesting: "single", attributes: nested.attributes } };
}

function compareSensitive(before: Value | undefined, after: Value | undefined, forces: boolean): Diff {
  const same = !!before && !!after && identical(before, after);
  const flips = !!before && !!after && isSensitive(before) !== isSensitive(after);
  const edit = editOf(before, after, !same || flips);
  if (!flips) return { kind: "sensitive", edit, forces };
  const note = isSensitive(after) ? "becomes sensitive" : "stops being sensitive";
  return { kind: "sensitive", edit, forces, note: same ? `${note}; the value stays the same` : note };
}

function compareSequences(
  before: SequenceValue | undefined,
  after: SequenceValue | undefined,
  forcing: readonly Path[],
  shape: Shape,
): Diff {
  const ordered = (after ?? before)?.kind !== "set";
  const inner = elementShape(shape);
  const items = (ordered ? alignLists : alignSets)(before?.items ?? [], after?.items ?? []).map((pair) =>
    compareValues(pair.before, pair.after, ordered ? pathsBelow(forcing, pair.index) : [], inner),
  );
  const differs = items.some((item) => item.edit !== "keep");
  const forces = ordered ? endsHere(forcing) : forcing.length > 0;
  return { kind: "sequence", edit: editOf(before, after, differs), forces, items, ordered };
}

function isBlank(value: Value | undefined): boolean {
  return value?.kind === "string" && value.value === "" && !isSensitive(value);
}

/** One attribute that a schema declares, or undefined if there is nothing to show: there, null means not set. */
export function compareAttribute(
  owner: { readonly before: Value | undefined; readonly after: Value | undefined },
  name: string,
  forcing: readonly Path[],
  shape: Shape,
): Diff | undefined {
  const paths = pathsBelow(forcing, name);
  if (shape.writeOnly) {
    const forces = paths.length > 0;
    return { kind: "text", edit: editOf(owner.before, owner.after, forces), forces, text: "(write-only attribute)" };
  }
  const before = owner.before && unlessNull(entriesOf(owner.before).get(name));
  const after = owner.after && unlessNull(entriesOf(owner.after).get(name));
  if (!before && !after) return undefined;
  // Providers on the legacy SDK store "" for an argument that was never set, so its coming and going is noise.
  if (paths.length === 0 && ((isBlank(before) && !after) || (isBlank(after) && !owner.before))) {
    return { kind: "text", edit: "keep", forces: false, text: '""' };
  }
  return compareValues(isBlank(before) && after?.kind === "unknown" ? undefined : before, after, paths, shape);
}

function compareMappings(
  before: MappingValue | undefined,
  after: MappingValue | undefined,
  forcing: readonly Path[],
  shape: Shape,
): Diff {
  const { type, nested } = shape;
  const members: Member[] = [];
  const element = elementShape(shape);
  let differs = false;
  for (const key of keysOfBoth(before, after)) {
    const declared = type.kind === "object" ? type.attributes.get(key) : undefined;
    const diff = declared
      ? compareAttribute({ before, after }, key, forcing, nested?.attributes.get(key) ?? { type: declared })
      : compareValues(before?.entries.get(key), after?.entries.get(key), pathsBelow(forcing, key), element);
    if (!diff) continue;
    members.push({ name: type.kind === "map" ? quote(key) : quoteUnlessName(key), diff });
    differs ||= diff.edit !== "keep";
  }
  const noun = type.kind === "map" ? "element" : "attribute";
  return { kind: "mapping", edit: editOf(before, after, differs), forces: endsHere(forcing), members, noun };
}

function mayBeDocument(text: string): boolean {
  return text[0] === "{" || text[0] === "[";
}

function asDocument(text: string | undefined): Value | undefined {
  if (text === undefined || !mayBeDocument(text)) return undefined;
  const parsed = parseJson(text);
  const read = parsed.ok ? valueFromJson(parsed.value, impliedType(parsed.value)) : undefined;
  return read?.ok ? read.value : undefined;
}

function compareLines(before: string | undefined, after: string | undefined, forces: boolean): Diff {
  // The final line feed is implied, unless it is one of the differences.
  const bothEndLines = (before ?? "\n").endsWith("\n") && (after ?? "\n").endsWith("\n");
  const linesOf = (text?: string) => (bothEndLines ? text?.slice(0, -1) : text)?.split("\n") ?? [];
  const edit = editOf(before, after, before !== after);
  const lines = align(linesOf(before), linesOf(after), (a, b) => a === b).map((pair) => ({
    edit: edit === "update" ? editOf(pair.before, pair.after, false) : "keep",
    text: escapeControls(pair.after ?? pair.before ?? ""),
  }));
  return { kind: "heredoc", edit, forces, lines };
}

/** Undefined where the two are best shown one after the other. */
function compareStringValues(before: string | undefined, after: string | undefined, forces: boolean): Diff | undefined {
  const edit = editOf(before, after, before !== after);
  const oldDocument = asDocument(before);
  const newDocument = asDocument(after);
  if (oldDocument || newDocument) {
    if (edit === "update" && !(oldDocument && newDocument)) return undefined;
    return { kind: "json", edit, forces, document: compareValues(oldDocument, newDocument) };
  }
  if (before?.includes("\n") || after?.includes("\n")) return compareLines(before, after, forces);
  return edit === "update" ? undefined : { kind: "text", edit, forces, text: quote(after ?? before ?? "") };
}

function scalarText(value: Value): string {
  if (value.kind === "number") return Numbers.toText(value.value);
  if (value.kind === "bool") return String(value.value);
  return value.kind === "unknown" ? UNKNOWN : "null";
}

/** Of a value that is shown in one piece. */
function plainText(value: Value): string | undefined {
  if (value.kind === "string")
    return mayBeDocument(value.value) || value.value.includes("\n") ? undefined : quote(value.value);
  return isMapping(value) || isSequence(value) ? undefined : scalarText(value);
}

/**
 * The differences between two values, either of which may be absent but not both.
 * `forcing` holds the paths, from here down, whose change forces a replacement.
 */
export function compareValues(
  before: Value | undefined,
  after: Value | undefined,
  forcing: readonly Path[] = [],
  shape: Shape = ANY_SHAPE,
): Diff {
  const forces = forcing.length > 0;
  if (isSensitive(before) || isSensitive(after)) return compareSensitive(before, after, forces);
  const only = before && after ? undefined : (before ?? after);
  const text = only && plainText(only);
  if (text !== undefined) return { kind: "text", edit: before ? "remove" : "add", forces, text };
  if ((!before || isSequence(before)) && (!after || isSequence(after))) {
    return compareSequences(before, after, forcing, shape);
  }
  if ((!before || isMapping(before)) && (!after || isMapping(after))) {
    return compareMappings(before, after, forcing, shape);
  }
  if ((!before || before.kind === "string") && (!after || after.kind === "string")) {
    const diff = compareStringValues(before?.value, after?.value, forces);
    if (diff) return diff;
  }
  if (before && after && (identical(before, after) || (before.kind === "null" && after.kind === "null"))) {
    return { kind: "text", edit: "keep", forces, text: scalarText(after) };
  }
  const [removed, added] = [compareValues(before, undefined, [], shape), compareValues(undefined, after, [], shape)];
  return { kind: "swap", edit: "update", forces, before: removed, after: added };
}
