import { hasDynamic, mapParts, nullValue, objectOfType, unknownValue, type Value } from "@planwalk/values/internal";
import { blockType, noBlocks, orderedBlocks } from "../model/implied.ts";
import { isSingular } from "../model/members.ts";
import type { BlockSchema, NestedBlockSchema } from "../model/schema.ts";
import { type Role, roleAt } from "./role.ts";

/**
 * The legacy SDK may answer with null or unknown for a whole type of nested block. Null becomes no blocks, and
 * unknown one block of unknown attributes.
 */
export function normalizeLegacyValue(block: BlockSchema, value: Value): Value {
  return value.kind === "null" ? nullValue(blockType(block)) : spelledOut({ members: block }, value);
}

function spelledOut(role: Role, value: Value): Value {
  if (role.attribute || (!role.nested && role.members?.blocks?.size === 0)) return value;
  if (role.nested && "block" in role.nested) {
    const { nested } = role;
    // That SDK has no maps of blocks and no `any`, so these come from a provider that needs no help.
    if (nested.nesting === "map" || hasDynamic(blockType(nested.block))) return value;
    if (value.kind === "unknown") return unknownBlocks(nested);
    if (value.kind === "null" && nested.nesting !== "single") return noBlocks(nested);
  }
  return mapParts(value, (part, key) => spelledOut(roleAt(role, key), part));
}

function unknownBlocks(nested: NestedBlockSchema): Value {
  if (nested.nesting === "map") return noBlocks(nested);
  const stub = objectOfType(blockType(nested.block), (name, type) => {
    const inner = nested.block.blocks.get(name);
    return inner ? unknownBlocks(inner) : unknownValue(type);
  });
  return isSingular(nested.nesting) ? stub : orderedBlocks(nested, [stub]);
}
