import { isCollectionType, isPrimitiveType, type Type } from "@planwalk/values/internal";
import { remembered } from "../model/remember.ts";
import type { AttributeSchema, BlockSchema, NestedBlockSchema } from "../model/schema.ts";

function isBeyondLegacySdk({ type, nested }: AttributeSchema): boolean {
  if (nested || type.kind === "object" || type.kind === "tuple") return true;
  if (!isCollectionType(type)) return false;
  const { element } = type;
  return isCollectionType(element)
    ? !isPrimitiveType(element.element)
    : type.kind === "map" && element.kind === "object";
}

/** A schema does not say which SDK made it, but some types rule the legacy one out. */
export const couldBeLegacy: (block: BlockSchema) => boolean = remembered(
  (block) =>
    ![...block.attributes.values()].some(isBeyondLegacySdk) &&
    [...block.blocks.values()].every((nested) => couldBeLegacy(nested.block)),
);

function asBlocks(type: Type): NestedBlockSchema | undefined {
  if ((type.kind !== "list" && type.kind !== "set") || type.element.kind !== "object") return undefined;
  const attributes = new Map(
    Array.from(type.element.attributes, ([name, part]) => [name, { type: part, optional: true }]),
  );
  return { nesting: "list", block: { attributes, blocks: new Map() } };
}

/** With the legacy SDK, an attribute that is a list or a set of objects may also be written as blocks. */
export const attributesAsBlocks: (block: BlockSchema) => ReadonlyMap<string, NestedBlockSchema> = remembered(
  (block) => {
    const found = new Map<string, NestedBlockSchema>();
    for (const [name, { type }] of block.attributes) {
      const nested = asBlocks(type);
      if (nested) found.set(name, nested);
    }
    return found;
  },
);
