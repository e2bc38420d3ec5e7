import { hasDynamic, mapParts, nullValue, objectOfType, unknownValue, type Value } from "@planwalk/values";
import { blockType, noBlocks, orderedBlocks } from "../model/implied.ts";
import { isSingular } from "../model/members.ts";
import type { BlockSchema, NestedBlockSchema } from "../model/schema.ts";

/**
 * The legacy SDK may answer with null or unknown for a whole type of nested block. Null becomes no blocks, and
 * unknown one block of unknown attributes.
 */
export function normalizeLegacyValue(block: BlockSchema, value: Value): Value {
  if (value.kind === "null") return nullValue(blockType(block));
  if (block.blocks.size === 0) return value;
  return mapParts(value, (member, name) => {
    const nested = block.blocks.get(String(name));
    // That SDK has no maps of blocks and no `any`, so these come from a provider that needs no help.
    if (!nested || nested.nesting === "map" || hasDynamic(blockType(nested.block))) return member;
    if (member.kind === "null") return nested.nesting === "single" ? member : noBlocks(nested);
    if (member.kind === "unknown") return unknownBlocks(nested);
    const normalize = (part: Value) => normalizeLegacyValue(nested.block, part);
    return isSingular(nested.nesting) ? normalize(member) : mapParts(member, normalize);
  });
}

function unknownBlocks(nested: NestedBlockSchema): Value {
  if (nested.nesting === "map") return noBlocks(nested);
  const stub = objectOfType(blockType(nested.block), (name, type) => {
    const inner = nested.block.blocks.get(name);
    return inner ? unknownBlocks(inner) : unknownValue(type);
  });
  return isSingular(nested.nesting) ? stub : orderedBlocks(nested, [stub]);
}
