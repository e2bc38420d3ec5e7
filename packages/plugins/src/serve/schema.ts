import type {
  AttributeSchema,
  BlockSchema,
  FunctionSchema,
  ProviderSchema,
  ResourceSchema,
  SchemaTable,
} from "@planwalk/schema/internal";
import { stringifyJson, type Type, typeToJson } from "@planwalk/values/internal";
import { NESTINGS } from "../schema/reader.ts";
import type { getSchema } from "../wire/methods.ts";
import type { Decoded } from "../wire/protobuf.ts";
import { wireAttribute6, wireBlock, wireFunction, wireSchema } from "../wire/schemas.ts";

const typeText = (type: Type) => stringifyJson(typeToJson(type));

export function schemaReply(schema: ProviderSchema): Decoded<typeof getSchema.response> {
  const hasIdentity = [...schema.managed.keys()].some((type) => schema.managed.get(type)?.identity);
  if (hasIdentity || [...schema.ephemeral.keys()].length > 0)
    throw new TypeError("serveProvider(): provider has identities or ephemeral resources, which cannot be served.");
  return {
    provider: resourceBytes({ version: 0, block: schema.provider }),
    managed: entriesOf(schema.managed, resourceBytes),
    data: entriesOf(schema.data, resourceBytes),
    actions: entriesOf(schema.actions ?? new Map(), resourceBytes).map(({ key, value }) => ({
      key,
      value: { schema: value },
    })),
    functions: entriesOf(schema.functions, functionBytes),
    abilities: { planDestroy: schema.capabilities.planDestroy, schemaOptional: true },
  };
}

function entriesOf<T>(table: SchemaTable<T>, encode: (schema: T) => Uint8Array) {
  return [...table.keys()].flatMap((key) => {
    const schema = table.get(key);
    return schema ? { key, value: encode(schema) } : [];
  });
}

function resourceBytes({ version, block }: ResourceSchema): Uint8Array {
  return wireSchema.encode({ version, block: blockBytes(block) });
}

function blockBytes({ attributes, blocks, ...notes }: BlockSchema): Uint8Array {
  return wireBlock.encode({
    ...notes,
    attributes: Array.from(attributes, attributeBytes),
    blocks: Array.from(blocks, ([name, { block, nesting, ...bounds }]) => ({
      ...bounds,
      name,
      block: blockBytes(block),
      nesting: NESTINGS.indexOf(nesting),
    })),
  });
}

function attributeBytes([name, { type, nested, ...flags }]: [string, AttributeSchema]): Uint8Array {
  if (!nested) return wireAttribute6.encode({ ...flags, name, type: typeText(type) });
  const attributes = Array.from(nested.attributes, attributeBytes);
  return wireAttribute6.encode({ ...flags, name, nested: { attributes, nesting: NESTINGS.indexOf(nested.nesting) } });
}

function functionBytes({ parameters, variadic, returns, ...notes }: FunctionSchema): Uint8Array {
  const wire = (parameter: FunctionSchema["parameters"][number]) => ({ ...parameter, type: typeText(parameter.type) });
  return wireFunction.encode({
    ...notes,
    parameters: parameters.map(wire),
    variadic: variadic && wire(variadic),
    returns: { type: typeText(returns) },
  });
}
