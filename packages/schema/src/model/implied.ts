import {
  dynamicType,
  hasDynamic,
  listType,
  listValue,
  mapType,
  mapValue,
  nullValue,
  objectOfType,
  objectType,
  objectValue,
  setType,
  setValue,
  type Type,
  tupleValue,
  type Value,
  withoutOptional,
} from "@planwalk/values/internal";
import { remembered } from "./remember.ts";
import type { AttributeSchema, BlockSchema, NestedAttributes, NestedBlockSchema, Nesting } from "./schema.ts";

function gathered(nesting: Nesting, element: Type): Type {
  if (nesting === "single" || nesting === "group") return element;
  return { list: listType, set: setType, map: mapType }[nesting](element);
}

/** The type of the object that a block decodes to. */
export const blockType: (block: BlockSchema) => Type = remembered((block) =>
  objectType([
    ...Array.from(block.attributes, ([name, { type }]) => [name, withoutOptional(type)] as const),
    ...Array.from(block.blocks, ([name, nested]) => [name, nestedBlockType(nested)] as const),
  ]),
);

/** Blocks that hold an `any` may each have their own type, so a list of them is a tuple, and a map an object. */
function isHeterogeneous({ nesting, block }: NestedBlockSchema): boolean {
  return (nesting === "list" || nesting === "map") && hasDynamic(blockType(block));
}

export function nestedBlockType(nested: NestedBlockSchema): Type {
  return isHeterogeneous(nested) ? dynamicType : gathered(nested.nesting, blockType(nested.block));
}

/** The `type` of a nested attribute. */
export function nestedAttributeType({ nesting, attributes }: NestedAttributes): Type {
  return gathered(nesting, objectType(Array.from(attributes, ([name, { type }]) => [name, type])));
}

/** What an argument is converted to: in a nested attribute, whatever is not required may be left out. */
export const argumentType: (attribute: AttributeSchema) => Type = remembered(({ type, nested }) => {
  if (!nested) return type;
  const members = [...nested.attributes];
  const optional = members.filter(([, member]) => member.optional || member.computed).map(([name]) => name);
  return gathered(
    nested.nesting,
    objectType(
      members.map(([name, member]) => [name, argumentType(member)]),
      optional,
    ),
  );
});

/** The value of a block in which nothing is written. */
export const emptyValue: (block: BlockSchema) => Value = remembered((block) =>
  objectOfType(blockType(block), (name, type) => {
    const nested = block.blocks.get(name);
    return nested ? noBlocks(nested) : nullValue(type);
  }),
);

/** The value of a nested block type of which none is written. */
export function noBlocks(nested: NestedBlockSchema): Value {
  if (nested.nesting === "single") return nullValue(blockType(nested.block));
  if (nested.nesting === "group") return emptyValue(nested.block);
  return nested.nesting === "map" ? keyedBlocks(nested, new Map()) : orderedBlocks(nested, []);
}

export function orderedBlocks(nested: NestedBlockSchema, blocks: readonly Value[]): Value {
  if (isHeterogeneous(nested)) return tupleValue(blocks);
  return (nested.nesting === "set" ? setValue : listValue)(blocks[0]?.type ?? blockType(nested.block), blocks);
}

export function keyedBlocks(nested: NestedBlockSchema, blocks: ReadonlyMap<string, Value>): Value {
  return isHeterogeneous(nested) ? objectValue(blocks) : mapValue(blockType(nested.block), blocks);
}
