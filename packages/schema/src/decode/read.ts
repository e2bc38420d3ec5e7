import { type Diagnostic, didYouMean, error } from "@planwalk/diagnostics/internal";
import type { Block, Body, BodyShape } from "@planwalk/hcl/internal";
import { dynamicType } from "@planwalk/values";
import { argumentType } from "../model/implied.ts";
import { remembered } from "../model/remember.ts";
import type { BlockSchema, NestedBlockSchema } from "../model/schema.ts";
import { AS_WRITTEN, schemaAsWritten } from "./as-written.ts";
import { DYNAMIC_BLOCK, readDynamicHeader } from "./dynamic-header.ts";
import { attributesAsBlocks, couldBeLegacy } from "./legacy-syntax.ts";
import type { Argument, DynamicBlock, NestedBlocks, Reading, StaticBlock } from "./reading.ts";

type BlockTypes = ReadonlyMap<string, NestedBlockSchema>;

function shapeOf(schema: BlockSchema, blockTypes: BlockTypes): BodyShape {
  const attributes = Array.from(schema.attributes, ([name, { required }]) => ({ name, required }));
  const blocks = Array.from(blockTypes, ([type, { nesting }]) => ({ type, labels: nesting === "map" ? ["key"] : [] }));
  return { attributes: attributes.filter(({ name }) => !blockTypes.has(name)), blocks: [...blocks, DYNAMIC_BLOCK] };
}

const declaredShape = remembered((schema: BlockSchema) => shapeOf(schema, schema.blocks));

/** The declared types of block, and each attribute that could be blocks and is not written as an argument. */
function legacyBlockTypes(body: Body, schema: BlockSchema): BlockTypes {
  const ambiguous = [...attributesAsBlocks(schema)];
  if (ambiguous.length === 0) return schema.blocks;
  const { attributes } = body.readPartial({ attributes: ambiguous.map(([name]) => ({ name })), blocks: [] });
  return new Map([...schema.blocks, ...ambiguous.filter(([name]) => !attributes.has(name))]);
}

export function readBody(body: Body, declared: BlockSchema, mayBeLegacy: boolean, diagnostics: Diagnostic[]): Reading {
  const schema = declared === AS_WRITTEN ? schemaAsWritten(body) : declared;
  const isLegacy = mayBeLegacy && couldBeLegacy(schema);
  const blockTypes = isLegacy ? legacyBlockTypes(body, schema) : schema.blocks;
  const content = body.read(blockTypes === schema.blocks ? declaredShape(schema) : shapeOf(schema, blockTypes));
  for (const diagnostic of content.diagnostics) diagnostics.push(diagnostic);

  const written = new Map<string, Argument>();
  for (const [name, { expression }] of content.attributes) {
    const attribute = schema.attributes.get(name);
    written.set(name, { expression, type: attribute ? argumentType(attribute) : dynamicType });
  }

  const nested = new Map<string, NestedBlocks>();
  for (const block of content.blocks) {
    const isDynamic = block.type === DYNAMIC_BLOCK.type;
    const type = isDynamic ? (block.labels[0] ?? "") : block.type;
    const nestedSchema = blockTypes.get(type);
    if (!nestedSchema) {
      diagnostics.push(unsupportedDynamicType(block, type, blockTypes));
      continue;
    }
    const group = nested.get(type) ?? {
      schema: nestedSchema,
      attributeType: schema.attributes.get(type)?.type,
      sources: [],
    };
    const source = (isDynamic ? readDynamic : readStatic)(block, nestedSchema, isLegacy, diagnostics);
    if (source) group.sources.push(source);
    nested.set(type, group);
  }
  return { schema, arguments: written, nested, isLegacy, missingItemRange: body.missingItemRange };
}

function unsupportedDynamicType(block: Block, type: string, blockTypes: BlockTypes): Diagnostic {
  const detail = `No "${type}" block goes here, so none can be generated.${didYouMean(type, blockTypes.keys())}`;
  return error("No such block type", detail, block.labelRanges[0] ?? block.range);
}

function readStatic(
  block: Block,
  nested: NestedBlockSchema,
  isLegacy: boolean,
  diagnostics: Diagnostic[],
): StaticBlock {
  const content = readBody(block.body, nested.block, isLegacy, diagnostics);
  return { kind: "static", label: block.labels[0], content, range: block.range };
}

function readDynamic(
  block: Block,
  nested: NestedBlockSchema,
  isLegacy: boolean,
  diagnostics: Diagnostic[],
): DynamicBlock | undefined {
  const header = readDynamicHeader(block, nested.nesting === "map", diagnostics);
  if (!header) return undefined;
  const contentErrors: Diagnostic[] = [];
  const content = readBody(header.content, nested.block, isLegacy, contentErrors);
  return { ...header, kind: "dynamic", content, diagnostics: contentErrors, range: block.range };
}
