import {
  type AttributeSchema,
  type BlockSchema,
  blockSchema,
  type FunctionSchema,
  type NestedBlockSchema,
  nestedAttributeType,
  type ResourceSchema,
} from "@planwalk/schema/internal";
import { dynamicType, parseJson, type Type, typeFromJson } from "@planwalk/values/internal";
import type { Protocol } from "../wire/methods.ts";
import type { Decoded, Message } from "../wire/protobuf.ts";
import {
  wireAttribute5,
  wireAttribute6,
  wireBlock,
  wireFunction,
  wireIdentitySchema,
  type wireParameter,
  wireSchema,
} from "../wire/schemas.ts";

export const NESTINGS = [undefined, "single", "list", "set", "map", "group"] as const;

/**
 * Decodes the parts of one provider's schema. That happens on first use, where nothing can be reported, so the reader
 * stands something harmless in for a broken part and keeps the `flaw`, which then fails every call to the provider.
 */
export class SchemaReader {
  flaw: string | undefined;
  readonly #types = new Map<string, Type>();

  constructor(private readonly protocol: Protocol) {}

  resource(bytes: Uint8Array | undefined, identity?: Uint8Array): ResourceSchema {
    const { version = 0, block } = this.#decode(wireSchema, bytes);
    return { version, block: this.#block(block), identity: identity && this.#identity(identity) };
  }

  function(bytes: Uint8Array | undefined): FunctionSchema {
    const { parameters = [], variadic, returns, ...notes } = this.#decode(wireFunction, bytes);
    const parameter = ({ name = "", type, ...rest }: Decoded<typeof wireParameter>) => ({
      ...rest,
      name,
      type: this.#type(type),
    });
    return {
      ...notes,
      parameters: parameters.map(parameter),
      variadic: variadic && parameter(variadic),
      returns: this.#type(returns?.type),
    };
  }

  #identity(bytes: Uint8Array): ResourceSchema["identity"] {
    const { version = 0, attributes = [] } = this.#decode(wireIdentitySchema, bytes);
    const entries = attributes.map(({ name = "", type, ...rest }) => [name, { ...rest, type: this.#type(type) }]);
    return { version, block: blockSchema({ attributes: Object.fromEntries(entries) }) };
  }

  #block(bytes: Uint8Array | undefined): BlockSchema {
    const { attributes, blocks = [], markdown, ...notes } = this.#decode(wireBlock, bytes);
    const nested = blocks.map(({ name = "", block, nesting = 0, minItems, maxItems }): [string, NestedBlockSchema] => [
      name,
      { nesting: NESTINGS[nesting] ?? this.#badNesting(name), block: this.#block(block), minItems, maxItems },
    ]);
    const members = blockSchema({ attributes: this.#attributes(attributes), blocks: Object.fromEntries(nested) });
    return { ...members, ...notes, descriptionKind: markdown ? "markdown" : "plain" };
  }

  #attributes(encoded: readonly Uint8Array[] = []): Record<string, AttributeSchema> {
    return Object.fromEntries(encoded.map((bytes) => this.#attribute(bytes)));
  }

  #attribute(bytes: Uint8Array): [string, AttributeSchema] {
    const wire: Decoded<typeof wireAttribute6> = this.#decode(
      this.protocol === 5 ? wireAttribute5 : wireAttribute6,
      bytes,
    );
    const { name = "", type, nested, markdown, ...rest } = wire;
    const descriptionKind = markdown ? "markdown" : "plain";
    if (!nested) return [name, { ...rest, descriptionKind, type: this.#type(type) }];

    const stated = NESTINGS[nested.nesting ?? 0];
    const nesting = stated && stated !== "group" ? stated : this.#badNesting(name);
    const { attributes } = blockSchema({ attributes: this.#attributes(nested.attributes) });
    const inner = { nesting, attributes };
    return [name, { ...rest, descriptionKind, type: nestedAttributeType(inner), nested: inner }];
  }

  #type(json = ""): Type {
    const known = this.#types.get(json);
    if (known) return known;
    const parsed = parseJson(json);
    const type = parsed.ok ? typeFromJson(parsed.value) : undefined;
    if (type) this.#types.set(json, type);
    else this.flaw ??= `${json.slice(0, 80) || "an empty text"} is not a type`;
    return type ?? dynamicType;
  }

  #badNesting(name: string): "single" {
    this.flaw ??= `"${name}" is nested in a way that the protocol does not have`;
    return "single";
  }

  #decode<T>(message: Message<T>, bytes: Uint8Array = new Uint8Array()): T {
    try {
      return message.decode(bytes);
    } catch {
      this.flaw ??= "a part of it is garbled";
      return message.decode(new Uint8Array());
    }
  }
}
