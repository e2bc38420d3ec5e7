import { compareStrings, type Json, type JsonObject, typeToJson } from "@planwalk/values/internal";
import type {
  AttributeSchema,
  BlockSchema,
  FunctionSchema,
  NestedBlockSchema,
  ParameterSchema,
  ProviderSchema,
  ResourceSchema,
  SchemaTable,
} from "../model/schema.ts";

/** Terraform leaves out whatever is false, zero or empty. */
function filled(members: Record<string, Json | undefined>): JsonObject {
  return Object.fromEntries(Object.entries(members).filter((member): member is [string, Json] => Boolean(member[1])));
}

function tableToJson<T>(table: SchemaTable<T>, toJson: (entry: T) => Json | undefined): Json | undefined {
  const members = [...table.keys()].sort(compareStrings).flatMap((name) => {
    const entry = table.get(name);
    const json = entry && toJson(entry);
    return json ? [[name, json] as const] : [];
  });
  return members.length > 0 ? Object.fromEntries(members) : undefined;
}

function documentation(schema: AttributeSchema | BlockSchema): Record<string, Json | undefined> {
  return {
    description: schema.description,
    description_kind: schema.descriptionKind ?? "plain",
    deprecated: schema.deprecated,
    deprecation_message: schema.deprecationMessage,
  };
}

function attributeToJson(attribute: AttributeSchema): Json {
  const { nested, required, optional, computed, sensitive, writeOnly } = attribute;
  return filled({
    type: nested ? undefined : typeToJson(attribute.type),
    nested_type:
      nested && filled({ attributes: tableToJson(nested.attributes, attributeToJson), nesting_mode: nested.nesting }),
    ...documentation(attribute),
    required,
    optional,
    computed,
    sensitive,
    write_only: writeOnly,
  });
}

function nestedBlockToJson({ nesting, block, minItems, maxItems }: NestedBlockSchema): Json {
  return filled({ nesting_mode: nesting, block: blockToJson(block), min_items: minItems, max_items: maxItems });
}

function blockToJson(block: BlockSchema): Json {
  return filled({
    attributes: tableToJson(block.attributes, attributeToJson),
    block_types: tableToJson(block.blocks, nestedBlockToJson),
    ...documentation(block),
  });
}

function versionedBlockToJson({ version, block }: ResourceSchema): JsonObject {
  return { version, block: blockToJson(block) };
}

function identityToJson({ identity }: ResourceSchema): Json | undefined {
  if (!identity) return undefined;
  const attributes = tableToJson(identity.block.attributes, ({ type, description, required, optional }) =>
    filled({ type: typeToJson(type), description, required_for_import: required, optional_for_import: optional }),
  );
  return { version: identity.version, ...filled({ attributes }) };
}

function parameterToJson({ name, description, allowNull, type }: ParameterSchema): Json {
  return filled({ name, description, is_nullable: allowNull, type: typeToJson(type) });
}

function functionToJson({
  description,
  summary,
  deprecationMessage,
  returns,
  parameters,
  variadic,
}: FunctionSchema): Json {
  return filled({
    description,
    summary,
    deprecation_message: deprecationMessage,
    return_type: typeToJson(returns),
    parameters: parameters.length > 0 && parameters.map(parameterToJson),
    variadic_parameter: variadic && parameterToJson(variadic),
  });
}

/** One entry of `resource_schemas`, with the identity beside the block so that it stands alone. */
export function resourceSchemaToJson(schema: ResourceSchema): Json {
  return { ...versionedBlockToJson(schema), ...filled({ identity: identityToJson(schema) }) };
}

/** One provider's entry in `providers schema -json`. */
export function providerSchemaToJson(schema: ProviderSchema): Json {
  return filled({
    provider: versionedBlockToJson({ version: 0, block: schema.provider }),
    resource_schemas: tableToJson(schema.managed, versionedBlockToJson),
    data_source_schemas: tableToJson(schema.data, versionedBlockToJson),
    ephemeral_resource_schemas: tableToJson(schema.ephemeral, versionedBlockToJson),
    functions: tableToJson(schema.functions, functionToJson),
    resource_identity_schemas: tableToJson(schema.managed, identityToJson),
    action_schemas: schema.actions && tableToJson(schema.actions, ({ block }) => ({ block: blockToJson(block) })),
  });
}
