import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import type { Attribute, Block, Body, BodyContent, BodyShape } from "./body.ts";
import { missingArguments, unsupportedArgument, unsupportedBlock } from "./shape-errors.ts";

function typeRange({ range, type }: Block): Range {
  return { ...range, end: range.start + type.length };
}

function wrongLabels(block: Block, wanted: readonly string[]): Diagnostic {
  const count = wanted.length === 1 ? "one label" : `${wanted.length} labels`;
  const detail = `A "${block.type}" block takes ${wanted.length === 0 ? "no labels" : `${count}: ${wanted.join(", ")}`}.`;
  const extra = block.labelRanges[wanted.length];
  return extra ? error("Extra block label", detail, extra) : error("Too few block labels", detail, block.range);
}

export class NativeBody implements Body {
  readonly range: Range;
  private readonly attributes: ReadonlyMap<string, Attribute>;
  private readonly blocks: readonly Block[];

  constructor(attributes: ReadonlyMap<string, Attribute>, blocks: readonly Block[], range: Range) {
    this.attributes = attributes;
    this.blocks = blocks;
    this.range = range;
  }

  get missingItemRange(): Range {
    return { ...this.range, end: this.range.start };
  }

  read(shape: BodyShape): BodyContent {
    const { attributes, blocks, diagnostics, rest } = this.readPartial(shape);
    for (const { name, nameRange } of rest.attributes.values())
      diagnostics.push(unsupportedArgument(shape, name, nameRange));
    for (const block of rest.blocks) diagnostics.push(unsupportedBlock(shape, block.type, typeRange(block)));
    return { attributes, blocks, diagnostics };
  }

  readPartial(shape: BodyShape) {
    const names = new Set(shape.attributes.map(({ name }) => name));
    const attributes = new Map<string, Attribute>();
    const otherAttributes = new Map<string, Attribute>();
    for (const [name, attribute] of this.attributes)
      (names.has(name) ? attributes : otherAttributes).set(name, attribute);

    const diagnostics = missingArguments(shape, attributes, this.missingItemRange);
    const blocks: Block[] = [];
    const otherBlocks: Block[] = [];
    for (const block of this.blocks) {
      const wanted = shape.blocks.find(({ type }) => type === block.type);
      if (!wanted) otherBlocks.push(block);
      else if (wanted.labels.length === block.labels.length) blocks.push(block);
      else diagnostics.push(wrongLabels(block, wanted.labels));
    }
    return { attributes, blocks, diagnostics, rest: new NativeBody(otherAttributes, otherBlocks, this.range) };
  }

  readAttributes(): Omit<BodyContent, "blocks"> {
    const diagnostics = this.blocks
      .slice(0, 1)
      .map((block) =>
        error(`Unexpected "${block.type}" block`, "Only arguments, NAME = VALUE, go here.", typeRange(block)),
      );
    return { attributes: this.attributes, diagnostics };
  }

  readAll(): BodyContent {
    return { attributes: this.attributes, blocks: this.blocks, diagnostics: [] };
  }
}

export function emptyBody(range: Range): Body {
  return new NativeBody(new Map(), [], range);
}
