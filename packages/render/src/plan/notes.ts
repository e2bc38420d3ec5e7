import { quote } from "@planwalk/values/internal";
import type { BlockDiff, Diff, Member } from "../diff/tree.ts";
import { escapeLine, quoteUnlessName } from "../text/escape.ts";
import { UNKNOWN } from "../value.ts";

/** What is known of a plan beyond its changes. `@planwalk/explain` finds it. */
export interface PlanNotes {
  /** By the address of a change: the attributes that each unknown part of it waits for. */
  readonly unknowns: ReadonlyMap<string, readonly Awaiting[]>;
  readonly remarks: readonly string[];
}

export interface Awaiting {
  readonly path: readonly (string | number)[];
  readonly sources: readonly string[];
}

export const NO_NOTES: PlanNotes = { unknowns: new Map(), remarks: [] };

const MOST_SOURCES = 3;

/** Follows each `(known after apply)` with what it waits for. */
export function withSources(diff: BlockDiff, awaiting: readonly Awaiting[]): BlockDiff {
  return awaiting.reduce((block, { path, sources }) => {
    const more = sources.length > MOST_SOURCES ? ` and ${sources.length - MOST_SOURCES} more` : "";
    return inBlock(block, path, escapeLine(` from ${sources.slice(0, MOST_SOURCES).join(", ")}${more}`));
  }, diff);
}

function inBlock(block: BlockDiff, path: Awaiting["path"], note: string): BlockDiff {
  const type = quoteUnlessName(String(path[0]));
  const rest = path.slice(1);
  const attribute = block.attributes.findIndex(({ name }) => name === type);
  if (attribute >= 0) return { ...block, attributes: inMember(block.attributes, attribute, rest, note) };
  const [key, ...inside] = rest;
  const ofType = block.blocks.filter((one) => one.type === type && one.diff.edit !== "remove");
  const keyed = typeof key === "number" ? ofType[key] : ofType.find(({ label }) => label === quote(String(key)));
  const picked = keyed ?? ofType[0];
  return {
    ...block,
    blocks: block.blocks.map((one) =>
      one === picked ? { ...one, diff: inBlock(one.diff, keyed ? inside : rest, note) } : one,
    ),
  };
}

function inMember(members: readonly Member[], at: number, path: Awaiting["path"], note: string): readonly Member[] {
  return members.map((one, index) => (index === at ? { name: one.name, diff: inValue(one.diff, path, note) } : one));
}

function inValue(diff: Diff, path: Awaiting["path"], note: string): Diff {
  if (diff.kind === "text") return diff.text === UNKNOWN ? { ...diff, text: UNKNOWN + note } : diff;
  if (diff.kind === "swap") return { ...diff, after: inValue(diff.after, path, note) };
  const key = path[0];
  const rest = path.slice(1);
  if (diff.kind === "mapping") {
    const written = (diff.noun === "element" ? quote : quoteUnlessName)(String(key));
    const at = diff.members.findIndex(({ name }) => name === written);
    return { ...diff, members: inMember(diff.members, at, rest, note) };
  }
  if (diff.kind !== "sequence") return diff;
  // The members of a set have no places, so each unknown one may wait for any of the sources.
  const picked = typeof key === "number" ? diff.items.filter(({ edit }) => edit !== "remove")[key] : undefined;
  return {
    ...diff,
    items: diff.items.map((item) => (item === picked || key === undefined ? inValue(item, rest, note) : item)),
  };
}
