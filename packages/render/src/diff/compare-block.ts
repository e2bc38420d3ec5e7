import type { BlockSchema, NestedBlockSchema } from "@planwalk/schema";
import { identical, isSequence, type Path, quote, type Value } from "@planwalk/values/internal";
import { quoteUnlessName } from "../text/escape.ts";
import { alignLists, alignSets } from "./align.ts";
import { compareAttribute, entriesOf, isSensitive, keysOfBoth, unlessNull } from "./compare-value.ts";
import { endsHere, pathsBelow } from "./paths.ts";
import { type BlockDiff, editOf, type Member } from "./tree.ts";

type Side = Value | undefined;
type Nested = { label?: string; diff: BlockDiff };

const WHOLE: readonly Path[] = [[]];

/** What stands for blocks whose contents, or even whose number, cannot be shown. */
function withheld(before: Side, after: Side, forcing: readonly Path[]): BlockDiff | undefined {
  const isSecret = isSensitive(before) || isSensitive(after);
  if (!isSecret && after?.kind !== "unknown") return undefined;
  const same = !!before && !!after && identical(before, after) && isSensitive(before) === isSensitive(after);
  return {
    edit: editOf(before, after, !same),
    forces: forcing.length > 0,
    withheld: isSecret ? "sensitive" : "unknown",
    attributes: [],
    blocks: [],
  };
}

/** An empty collection of blocks is how a value says that there are none. */
function unlessEmpty(value: Side, { nesting }: NestedBlockSchema): Side {
  if (!value || value.kind === "unknown" || nesting === "single" || nesting === "group") return unlessNull(value);
  return (isSequence(value) ? value.items.length : entriesOf(value).size) > 0 ? value : undefined;
}

function compareNested(before: Side, after: Side, forcing: readonly Path[], schema: NestedBlockSchema): Nested[] {
  const { nesting, block } = schema;
  if (nesting === "single" || nesting === "group") return [{ diff: compareBlocks(before, after, forcing, block) }];
  const whole = withheld(before, after, forcing);
  if (whole?.withheld === "sensitive") return [{ diff: whole }];
  if (whole)
    return [...(before ? compareNested(before, undefined, [], schema) : []), { diff: { ...whole, edit: "add" } }];

  // A path that stops at the collection, or enters a set, blames every block that differs.
  const blamesAll = nesting === "set" ? forcing.length > 0 : endsHere(forcing);
  const below = (key: string | number) => [...(blamesAll ? WHOLE : []), ...pathsBelow(forcing, key)];
  if (nesting === "map") {
    return [...keysOfBoth(before, after)].map((key) => ({
      label: quote(key),
      diff: compareBlocks(entriesOf(before).get(key), entriesOf(after).get(key), below(key), block),
    }));
  }
  const itemsOf = (side: Side) => (side && isSequence(side) ? side.items : []);
  return (nesting === "set" ? alignSets : alignLists)(itemsOf(before), itemsOf(after)).map((pair) => ({
    diff: compareBlocks(pair.before, pair.after, below(pair.index), block),
  }));
}

/** The differences between two objects of a schema. A side without an object is undefined. */
export function compareBlocks(before: Side, after: Side, forcing: readonly Path[], schema: BlockSchema): BlockDiff {
  const hidden = withheld(before, after, forcing);
  if (hidden) return hidden;
  const owner = { before, after };
  const attributes: Member[] = [];
  const blocks: (Nested & { type: string })[] = [];
  // The value has its names in order, which the schema need not.
  for (const name of entriesOf(after ?? before).keys()) {
    const attribute = schema.attributes.get(name);
    const diff = attribute && compareAttribute(owner, name, forcing, attribute);
    if (diff) attributes.push({ name: quoteUnlessName(name), diff });

    const nested = schema.blocks.get(name);
    if (!nested) continue;
    const [old, fresh] = [before, after].map((side) => unlessEmpty(entriesOf(side).get(name), nested));
    if (!old && !fresh) continue;
    const type = quoteUnlessName(name);
    for (const each of compareNested(old, fresh, pathsBelow(forcing, name), nested)) blocks.push({ type, ...each });
  }
  const differs =
    attributes.some(({ diff }) => diff.edit !== "keep") || blocks.some(({ diff }) => diff.edit !== "keep");
  return { edit: editOf(before, after, differs), forces: endsHere(forcing), attributes, blocks };
}
