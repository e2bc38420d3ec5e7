import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import { isSingular } from "../model/members.ts";
import type { NestedBlockSchema } from "../model/schema.ts";
import type { Occurrence } from "./expand.ts";

function blocksOf(count: number, name: string): string {
  return count === 1 ? `one "${name}" block` : `${count} "${name}" blocks`;
}

export function fewestBlocks({ nesting, minItems = 0 }: NestedBlockSchema): number {
  if (nesting === "map") return 0;
  return isSingular(nesting) ? Number(minItems === 1) : minItems;
}

function repeatedLabels(name: string, blocks: readonly Occurrence[]): Diagnostic[] {
  const seen = new Set<string | undefined>();
  return blocks.flatMap(({ label, range, context }) => {
    const isRepeat = seen.has(label);
    seen.add(label);
    const shown = context.marks.length > 0 ? "this label" : `the label "${label}"`;
    return isRepeat
      ? [error(`Duplicate "${name}" block`, `An earlier "${name}" block has ${shown} already.`, range)]
      : [];
  });
}

/** Too few blocks are reported at the body that lacks them, and too many at the first that is too much. */
export function countErrors(
  name: string,
  nested: NestedBlockSchema,
  blocks: readonly Occurrence[],
  parent: Range,
): Diagnostic[] {
  if (nested.nesting === "map") return repeatedLabels(name, blocks);
  const fewest = fewestBlocks(nested);
  if (blocks.length < fewest) {
    return [
      error(
        `Too few "${name}" blocks`,
        `This needs at least ${blocksOf(fewest, name)}, and has ${blocks.length}.`,
        parent,
      ),
    ];
  }
  const most = isSingular(nested.nesting) ? 1 : nested.maxItems || Infinity;
  const extra = blocks[most];
  if (!extra) return [];
  const range = isSingular(nested.nesting) ? extra.range : extra.content.missingItemRange;
  return [
    error(
      `Too many "${name}" blocks`,
      `There is room for ${blocksOf(most, name)}, but there are ${blocks.length}.`,
      range,
    ),
  ];
}
