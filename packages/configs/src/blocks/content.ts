import { type Diagnostic, error, formatPlace, type Range } from "@planwalk/diagnostics";
import type { Expression } from "@planwalk/hcl";
import {
  type Attribute,
  type Block,
  type Body,
  type BodyContent,
  type BodyShape,
  evaluate,
  isIdentifier,
} from "@planwalk/hcl/internal";
import { boolType, convert, describeType, stringType, type Type, type Value } from "@planwalk/values/internal";
import { escapedBody, overriddenBody } from "./layered-body.ts";

/** What a block may hold. Each nested block type maps to the names of its labels. */
export interface Grammar {
  readonly required?: readonly string[];
  readonly optional?: readonly string[];
  readonly blocks?: Readonly<Record<string, readonly string[]>>;
}

function shapeOf({ required = [], optional = [], blocks = {} }: Grammar): BodyShape {
  return {
    attributes: [...required.map((name) => ({ name, required: true })), ...optional.map((name) => ({ name }))],
    blocks: Object.entries(blocks).map(([type, labels]) => ({ type, labels })),
  };
}

/** The arguments and nested blocks of one body. Whatever is wrong with them goes to `diagnostics`. */
export class Content {
  private constructor(
    private readonly content: BodyContent,
    private readonly rest: Body,
    readonly diagnostics: Diagnostic[],
  ) {
    for (const diagnostic of content.diagnostics) diagnostics.push(diagnostic);
  }

  /** For a body that holds nothing but what the grammar names. */
  static closed(body: Body, grammar: Grammar, diagnostics: Diagnostic[]): Content {
    return new Content(body.read(shapeOf(grammar)), body, diagnostics);
  }

  /** For a body in which the grammar names only the meta-arguments. */
  static open(body: Body, grammar: Grammar, diagnostics: Diagnostic[]): Content {
    const content = body.readPartial(shapeOf(grammar));
    return new Content(content, content.rest, diagnostics);
  }

  report(summary: string, detail: string, range: Range): void {
    this.diagnostics.push(error(summary, detail, range));
  }

  attribute(name: string): Attribute | undefined {
    return this.content.attributes.get(name);
  }

  expression(name: string): Expression | undefined {
    return this.attribute(name)?.expression;
  }

  text(name: string): string | undefined {
    const value = this.constant(name, stringType);
    return value?.kind === "string" ? value.value : undefined;
  }

  flag(name: string): boolean | undefined {
    const value = this.constant(name, boolType);
    return value?.kind === "bool" ? value.value : undefined;
  }

  blocks(...types: readonly string[]): Block[] {
    return this.content.blocks.filter((block) => types.includes(block.type));
  }

  /** The block of a type that may appear once. */
  single(type: string): Block | undefined {
    const [first, ...others] = this.blocks(type);
    if (!first) return undefined;
    for (const other of others) {
      const detail = `There can be only one here, and there is another at ${formatPlace(first.range)}.`;
      this.report(`Duplicate "${type}" block`, detail, other.range);
    }
    return first;
  }

  /** Rejects names that the language keeps for later use. */
  refuseReserved(...names: readonly string[]): void {
    for (const name of names) {
      const attribute = this.attribute(name);
      for (const range of attribute ? [attribute.nameRange] : this.blocks(name).map((block) => block.range)) {
        const detail = `"${name}" has no meaning here, and the name is kept for the language's own use.`;
        this.report("Reserved name", detail, range);
      }
    }
  }

  /** All that is not a meta-argument, with the contents of the `_` block, laid over the body that it overrides. */
  remainder(base?: Body): Body {
    const escaped = this.single("_");
    const body = escaped ? escapedBody(this.rest, escaped.body) : this.rest;
    return base ? overriddenBody(base, body) : body;
  }

  private constant(name: string, type: Type): Value | undefined {
    const expression = this.expression(name);
    if (!expression) return undefined;
    const { value, diagnostics } = evaluate(expression);
    this.diagnostics.push(...diagnostics);
    if (diagnostics.length > 0) return undefined;
    const converted = convert(value, type);
    if (converted.ok && converted.value.kind !== "null") return converted.value;
    const found = value.kind === "null" ? "null" : `this ${describeType(value.type)}`;
    this.report("Wrong type of value", `"${name}" takes a ${describeType(type)}, not ${found}.`, expression.range);
    return undefined;
  }
}

export const NAME_RULE = "A name begins with a letter or an underscore, followed by letters, digits, _ and -.";

/** One of a block's labels, which must be fit to appear in a reference. */
export function readLabel(block: Block, index: number, diagnostics: Diagnostic[]): string {
  const label = block.labels[index] ?? "";
  if (!isIdentifier(label)) {
    const detail = `Nothing could refer to ${JSON.stringify(label)}. ${NAME_RULE}`;
    diagnostics.push(error(`Invalid name for a "${block.type}" block`, detail, block.labelRanges[index]));
  }
  return label;
}
