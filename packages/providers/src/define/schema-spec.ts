import { type AttributeSchema, type BlockSchema, blockSchema, type NestedBlockSchema } from "@planwalk/schema";
import { type Json, type Type, typeFromJson } from "@planwalk/values/internal";
import type { AttributeSpec, SchemaSpec, TypeSpec } from "./definition.ts";

// A mistake in a definition is a bug in the program that holds it, so these throw.

export function typeOf(spec: TypeSpec, where: string): Type {
  const type = typeFromJson(spec as Json);
  if (!type) throw new TypeError(`${where} has the type ${JSON.stringify(spec)}, which is not a type.`);
  return type;
}

export function blockOf(spec: SchemaSpec, where: string, isNested = false): BlockSchema {
  const attributes: Record<string, AttributeSchema> = {};
  const blocks: Record<string, NestedBlockSchema> = {};
  for (const [name, member] of Object.entries(spec)) {
    const place = `${where}.${name}`;
    if ("nesting" in member) blocks[name] = { nesting: member.nesting, block: blockOf(member.schema, place, true) };
    else attributes[name] = attributeSchemaOf(member, place, isNested);
  }
  return blockSchema({ attributes, blocks });
}

function attributeSchemaOf(spec: AttributeSpec, where: string, isNested: boolean): AttributeSchema {
  const { required, sensitive, writeOnly, description } = spec;
  // The contract lets a provider plan a value that was not configured only for a computed attribute.
  const computed = spec.computed || spec.default !== undefined;
  const optional = spec.optional || spec.default !== undefined || !(required || computed);
  if (required && (optional || computed)) throw new TypeError(`${where} is required, so it must be configured.`);
  if (writeOnly && computed) throw new TypeError(`${where} is write-only, so it cannot be computed.`);
  if (isNested && (computed || writeOnly || spec.replace)) {
    throw new TypeError(`${where} is in a nested block, which takes no computed, default, writeOnly or replace.`);
  }
  return { type: typeOf(spec.type, where), required, optional, computed, sensitive, writeOnly, description };
}
