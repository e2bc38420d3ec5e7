import type { Change, Plan } from "@planwalk/plans";
import { identical, isMapping, isSequence, type Value } from "@planwalk/values/internal";
import { entriesOf, isSensitive } from "../diff/compare-value.ts";
import { escapeLine } from "../text/escape.ts";
import { paint, type Style } from "../text/style.ts";

/** A `moved` block for each destroy and create of one type with the same arguments, where no other pair could be meant. */
export function printRenames(plan: Plan, style: Style): string[] {
  const isDropped = ({ action, deposedKey, address }: Change) =>
    action === "delete" && deposedKey === undefined && address.resource.mode === "managed";
  const dropped = plan.mode === "normal" ? plan.changes.filter(isDropped) : [];
  const types = new Set(dropped.map(({ address }) => address.resource.type));
  const created = plan.changes.filter(({ action, address }) => action === "create" && types.has(address.resource.type));
  if (created.length === 0 || dropped.length * created.length > MOST_PAIRS) return [];
  const pairs = dropped.flatMap((from) => created.filter((to) => isRenamed(from, to)).map((to) => ({ from, to })));
  const isOnly = ({ from, to }: (typeof pairs)[number]) =>
    pairs.filter((other) => other.from === from || other.to === to).length === 1;
  const blocks = (pairs.length > MOST_HINTS ? [] : pairs.filter(isOnly)).map(
    ({ from, to }) =>
      `  moved {\n    from = ${escapeLine(from.address.text)}\n    to   = ${escapeLine(to.address.text)}\n  }\n`,
  );
  const heading = paint(style, "bold", "This looks like a rename. To keep the object, add:");
  return blocks.length > 0 ? [`${heading}\n${blocks.join("")}`] : [];
}

const MOST_PAIRS = 250_000;
const MOST_HINTS = 500;

/** All that is known of the new object is as the old one has it. Equal secrets are not told. */
function isRenamed({ address, before }: Change, created: Change): boolean {
  const fits = (old: Value | undefined, fresh: Value): boolean => {
    if (fresh.kind === "unknown" || isSensitive(fresh) || isSensitive(old)) return true;
    if (fresh.kind === "null") return !old || old.kind === "null" || isBlank(old);
    if (isMapping(fresh)) return [...fresh.entries].every(([name, part]) => fits(entriesOf(old).get(name), part));
    if (!old || !isSequence(fresh) || !isSequence(old)) return old !== undefined && identical(old, fresh);
    return old.items.length === fresh.items.length && fresh.items.every((item, index) => fits(old.items[index], item));
  };
  return address.resource.type === created.address.resource.type && fits(before, created.after);
}

/** What an older provider stores for an argument that is not set. */
function isBlank(value: Value): boolean {
  return isSequence(value)
    ? value.items.length === 0
    : isMapping(value)
      ? value.entries.size === 0
      : "value" in value && !value.value;
}
