import type { Body } from "@planwalk/hcl";
import { dynamicType } from "@planwalk/values";
import type { AttributeSchema, BlockSchema, NestedBlockSchema } from "../model/schema.ts";
import { DYNAMIC_BLOCK } from "./dynamic-header.ts";

const ANY_ARGUMENT: AttributeSchema = { type: dynamicType, optional: true };

/** Stands for a schema that is to be taken from the body. Its `any` lets each block of one type have its own shape. */
export const AS_WRITTEN: BlockSchema = { attributes: new Map([["", ANY_ARGUMENT]]), blocks: new Map() };

/** The schema under which a body is valid just as it is. */
export function schemaAsWritten(body: Body): BlockSchema {
  const { blocks: dynamicBlocks, rest } = body.readPartial({ attributes: [], blocks: [DYNAMIC_BLOCK] });
  const written = rest.readAll();
  const attributes = new Map(Array.from(written.attributes.keys(), (name) => [name, ANY_ARGUMENT]));
  const blocks = new Map<string, NestedBlockSchema>();
  const add = (type: string, isLabelled: boolean) => {
    if (!attributes.has(type)) blocks.set(type, { nesting: isLabelled ? "map" : "list", block: AS_WRITTEN });
  };
  for (const { labels, body } of dynamicBlocks) {
    add(labels[0] ?? "", body.readPartial({ attributes: [{ name: "labels" }], blocks: [] }).attributes.has("labels"));
  }
  for (const { type, labels } of written.blocks) add(type, labels.length > 0);
  return { attributes, blocks };
}
