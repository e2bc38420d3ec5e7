import { type Diagnostic, didYouMean, error, formatPlace, type Range, spanning } from "@planwalk/diagnostics/internal";
import type { Attribute, Block, Body, BodyContent, BodyShape } from "../body/body.ts";
import { missingArguments } from "../body/shape-errors.ts";
import type { Expression, JsonObject, JsonString } from "../tree.ts";

type Property = JsonObject["pairs"][number];

const COMMENT = "//";
const WRONG_TYPE = "Wrong kind of JSON value";

function isNull(node: Expression): boolean {
  return node.kind === "literal" && node.value.kind === "null";
}

function opening({ range }: Expression): Range {
  return { ...range, end: range.start + 1 };
}

/** The properties of an object, or of each object in an array, which is how JSON can keep blocks in order. */
function propertiesOf(node: Expression, meaning: string, diagnostics: Diagnostic[]): Property[] {
  if (isNull(node)) return [];
  return (node.kind === "tuple" ? node.items : [node]).flatMap((object) => {
    if (object.kind === "json-object") return object.pairs;
    diagnostics.push(
      error(WRONG_TYPE, `An object should come here, whose properties are ${meaning}.`, opening(object)),
    );
    return [];
  });
}

function addAttribute(attributes: Map<string, Attribute>, { key, value }: Property, diagnostics: Diagnostic[]): void {
  const name = key.text;
  const earlier = attributes.get(name);
  if (earlier)
    diagnostics.push(
      error("Argument set twice", `"${name}" is already set at ${formatPlace(earlier.range)}.`, key.range),
    );
  else attributes.set(name, { name, expression: value, range: spanning(key.range, value.range), nameRange: key.range });
}

/** Each label is one more level of objects around the block's body. */
function unpackBlocks(
  node: Expression,
  wanted: BodyShape["blocks"][number],
  labels: readonly JsonString[],
  into: { readonly blocks: Block[]; readonly diagnostics: Diagnostic[] },
): void {
  const { type } = wanted;
  const labelName = wanted.labels[labels.length];
  if (labelName !== undefined) {
    const meaning = `the ${labelName} labels of "${type}" blocks`;
    const properties = propertiesOf(node, meaning, into.diagnostics);
    if (properties.length === 0) {
      into.diagnostics.push(
        error("Too few block labels", `There are no properties here to be ${meaning}.`, opening(node)),
      );
    }
    for (const { key, value } of properties) unpackBlocks(value, wanted, [...labels, key], into);
  } else if (node.kind === "json-object" || node.kind === "tuple") {
    const header = { type, labels: labels.map(({ text }) => text), labelRanges: labels.map(({ range }) => range) };
    for (const content of node.kind === "tuple" ? node.items : [node]) {
      into.blocks.push({ ...header, body: new JsonBody(content), range: opening(node) });
    }
  } else if (!isNull(node)) {
    into.diagnostics.push(error(WRONG_TYPE, `A "${type}" block is an object, and several are an array.`, node.range));
  }
}

export class JsonBody implements Body {
  private readonly node: Expression;
  /** The names that an earlier partial read has taken. */
  private readonly taken: ReadonlySet<string>;

  constructor(node: Expression, taken: ReadonlySet<string> = new Set()) {
    this.node = node;
    this.taken = taken;
  }

  get range(): Range {
    return this.node.range;
  }

  get missingItemRange(): Range {
    const { range, kind } = this.node;
    return kind === "json-object" ? { ...range, start: range.end - 1 } : opening(this.node);
  }

  private properties(diagnostics: Diagnostic[]): Property[] {
    const all = propertiesOf(this.node, "arguments and blocks", diagnostics);
    return all.filter(({ key }) => key.text !== COMMENT && !this.taken.has(key.text));
  }

  read(shape: BodyShape): BodyContent {
    const { attributes, blocks, diagnostics, rest } = this.readPartial(shape);
    for (const { key } of rest.properties([])) {
      const detail = `There is no argument or block "${key.text}" here.${didYouMean(key.text, rest.taken)}`;
      diagnostics.push(error("Unsupported property", detail, key.range));
    }
    return { attributes, blocks, diagnostics };
  }

  readPartial(shape: BodyShape) {
    const attributes = new Map<string, Attribute>();
    const blocks: Block[] = [];
    const diagnostics: Diagnostic[] = [];
    const names = new Set(shape.attributes.map(({ name }) => name));
    for (const property of this.properties(diagnostics)) {
      const wanted = shape.blocks.find(({ type }) => type === property.key.text);
      if (names.has(property.key.text)) addAttribute(attributes, property, diagnostics);
      else if (wanted) unpackBlocks(property.value, wanted, [], { blocks, diagnostics });
    }
    diagnostics.push(...missingArguments(shape, attributes, this.missingItemRange));
    const taken = new Set([...this.taken, ...names, ...shape.blocks.map(({ type }) => type)]);
    return { attributes, blocks, diagnostics, rest: new JsonBody(this.node, taken) };
  }

  readAttributes(): Omit<BodyContent, "blocks"> {
    if (this.node.kind === "json-object") return this.readAll();
    const detail = "One object should come here, whose properties are arguments.";
    return { attributes: new Map(), diagnostics: [error(WRONG_TYPE, detail, opening(this.node))] };
  }

  readAll(): BodyContent {
    const attributes = new Map<string, Attribute>();
    const diagnostics: Diagnostic[] = [];
    for (const property of this.properties(diagnostics)) addAttribute(attributes, property, diagnostics);
    return { attributes, blocks: [], diagnostics };
  }
}
