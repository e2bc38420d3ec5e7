import type { AttributeSchema, BlockSchema, NestedBlockSchema } from "@planwalk/schema";
import { noBlocks } from "@planwalk/schema/internal";
import { isMapping, mapParts, Numbers, nullValue, partsOf, type Value } from "@planwalk/values/internal";

/** How much of an argument is written, wherever it occurs. */
export type Choice = "always" | "unless-empty" | "never";

/** By dotted names from the resource down, without indexes: `rule.port`. An argument that is not here is never written. */
export type Choices = ReadonlyMap<string, Choice>;

/** An attribute or a type of nested block that a configuration could set. */
export interface Argument {
  readonly name: string;
  readonly schema: AttributeSchema | NestedBlockSchema;
  /** What the object has there, in each of the blocks around it. */
  readonly values: readonly Value[];
}

const NO_BLOCKS: BlockSchema["blocks"] = new Map();

export function isBlock(schema: Argument["schema"]): schema is NestedBlockSchema {
  return "block" in schema;
}

export function membersOf({ attributes, blocks }: BlockSchema): (readonly [string, Argument["schema"]])[] {
  return [...attributes, ...blocks];
}

/** The arguments inside a nested block or a nested attribute. */
export function insideOf(schema: Argument["schema"]): { block: BlockSchema; isOne: boolean } | undefined {
  const isOne = (nesting: string) => nesting === "single" || nesting === "group";
  if (isBlock(schema)) return { block: schema.block, isOne: isOne(schema.nesting) };
  const { nested } = schema;
  return nested && { block: { attributes: nested.attributes, blocks: NO_BLOCKS }, isOne: isOne(nested.nesting) };
}

/** Outer ones first. */
export function argumentsIn(block: BlockSchema, objects: readonly Value[], prefix = ""): Argument[] {
  return membersOf(block).flatMap(([name, schema]) => {
    if (!isBlock(schema) && !schema.required && !schema.optional) return [];
    const values = objects.flatMap((object) => (isMapping(object) && object.entries.get(name)) || []);
    const own = { name: prefix + name, schema, values };
    const inside = insideOf(schema);
    if (!inside || values.length === 0) return [own];
    return [own, ...argumentsIn(inside.block, inside.isOne ? values : values.flatMap(partsOf), `${own.name}.`)];
  });
}

/** Older providers store these for what was never set, and then refuse many of them in a configuration. */
export function isEmpty(value: Value): boolean {
  if (value.kind === "string" || value.kind === "bool") return !value.value;
  if (value.kind === "number") return Numbers.toDouble(value.value) === 0;
  return partsOf(value).length === 0;
}

/** The configuration that sets the chosen arguments as the object has them. */
export function configFor(block: BlockSchema, object: Value, choices: Choices, prefix = ""): Value {
  return mapParts(object, (value, key) => {
    const schema = block.attributes.get(`${key}`) ?? block.blocks.get(`${key}`);
    const choice = choices.get(prefix + key) ?? "never";
    if (!schema) return value;
    if (choice === "never" || (choice === "unless-empty" && isEmpty(value)))
      return isBlock(schema) ? noBlocks(schema) : nullValue(schema.type);
    const inside = insideOf(schema);
    if (!inside) return choice === "always" ? value : withoutEmptyFields(value);
    const chosen = (one: Value) => configFor(inside.block, one, choices, `${prefix}${key}.`);
    return inside.isOne ? chosen(value) : mapParts(value, chosen);
  });
}

/** An attribute that stands for blocks must name every field, so there null is the way to leave one out. */
function withoutEmptyFields(value: Value): Value {
  return mapParts(value, (part) =>
    value.kind === "object" && part.kind === "string" && isEmpty(part)
      ? nullValue(part.type)
      : withoutEmptyFields(part),
  );
}
