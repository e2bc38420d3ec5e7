import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { Fields, type Json, Malformed, typeFromJson } from "@planwalk/values/internal";
import { nestedAttributeType } from "../model/implied.ts";
import type {
  AttributeSchema,
  BlockSchema,
  FunctionSchema,
  NestedAttributes,
  ParameterSchema,
  ProviderSchema,
  ResourceSchema,
} from "../model/schema.ts";

// A schema tells a member that is left out from one that is false or empty.
const text = (fields: Fields, name: string) => (fields.has(name) ? fields.string(name) : undefined);
const flag = (fields: Fields, name: string) => (fields.has(name) ? fields.flag(name) : undefined);
const count = (fields: Fields, name: string) => (fields.has(name) ? fields.count(name) : undefined);
const typeIn = (fields: Fields, name: string) =>
  typeFromJson(fields.json(name)) ?? fields.reject(name, "must be a type");

function table<T>(owner: Fields, name: string, read: (fields: Fields, key: string) => T): Map<string, T> {
  const members = owner.object(name);
  return new Map(members.names().map((key) => [key, read(members.object(key), key)]));
}

function readSchemaJson<T>(json: Json, read: (fields: Fields) => T): Outcome<T> {
  try {
    return ok(read(new Fields(json, undefined, "schema")));
  } catch (thrown) {
    if (thrown instanceof Malformed) return failed([error("Invalid schema", `${thrown.message}.`)]);
    throw thrown;
  }
}

function readDocumentation(fields: Fields) {
  return {
    description: text(fields, "description"),
    descriptionKind: fields.has("description_kind")
      ? fields.oneOf("description_kind", ["plain", "markdown"])
      : undefined,
    deprecated: flag(fields, "deprecated"),
    deprecationMessage: text(fields, "deprecation_message"),
  };
}

function readNestedAttributes(fields: Fields): NestedAttributes {
  return {
    nesting: fields.oneOf("nesting_mode", ["single", "list", "set", "map"]),
    attributes: table(fields, "attributes", readAttribute),
  };
}

function readAttribute(fields: Fields): AttributeSchema {
  const nested = fields.has("nested_type") ? readNestedAttributes(fields.object("nested_type")) : undefined;
  return {
    type: nested ? nestedAttributeType(nested) : typeIn(fields, "type"),
    nested,
    required: flag(fields, "required"),
    optional: flag(fields, "optional"),
    computed: flag(fields, "computed"),
    sensitive: flag(fields, "sensitive"),
    writeOnly: flag(fields, "write_only"),
    ...readDocumentation(fields),
  };
}

function readBlock(fields: Fields): BlockSchema {
  return {
    attributes: table(fields, "attributes", readAttribute),
    blocks: table(fields, "block_types", (nested) => ({
      nesting: nested.oneOf("nesting_mode", ["single", "group", "list", "set", "map"]),
      block: readBlock(nested.object("block")),
      minItems: count(nested, "min_items"),
      maxItems: count(nested, "max_items"),
    })),
    ...readDocumentation(fields),
  };
}

function readIdentity(owner: Fields, name: string): ResourceSchema["identity"] {
  if (!owner.has(name)) return undefined;
  const fields = owner.object(name);
  const attributes = table(fields, "attributes", (attribute) => ({
    type: typeIn(attribute, "type"),
    description: text(attribute, "description"),
    required: flag(attribute, "required_for_import"),
    optional: flag(attribute, "optional_for_import"),
  }));
  return { version: fields.count("version"), block: { attributes, blocks: new Map() } };
}

function readResource(fields: Fields, identity?: ResourceSchema["identity"]): ResourceSchema {
  return { version: fields.count("version"), block: readBlock(fields.object("block")), identity };
}

function readParameter(fields: Fields): ParameterSchema {
  return {
    name: fields.string("name"),
    type: typeIn(fields, "type"),
    allowNull: flag(fields, "is_nullable"),
    description: text(fields, "description"),
  };
}

function readFunction(fields: Fields): FunctionSchema {
  return {
    parameters: fields.objects("parameters").map(readParameter),
    variadic: fields.has("variadic_parameter") ? readParameter(fields.object("variadic_parameter")) : undefined,
    returns: typeIn(fields, "return_type"),
    summary: text(fields, "summary"),
    description: text(fields, "description"),
    deprecationMessage: text(fields, "deprecation_message"),
  };
}

export function resourceSchemaFromJson(json: Json): Outcome<ResourceSchema> {
  return readSchemaJson(json, (fields) => readResource(fields, readIdentity(fields, "identity")));
}

/** That JSON does not carry capabilities or a `provider_meta` schema, so the result has none. */
export function providerSchemaFromJson(json: Json): Outcome<ProviderSchema> {
  return readSchemaJson(json, (fields) => {
    const identities = fields.object("resource_identity_schemas");
    return {
      provider: readResource(fields.object("provider")).block,
      managed: table(fields, "resource_schemas", (resource, type) =>
        readResource(resource, readIdentity(identities, type)),
      ),
      data: table(fields, "data_source_schemas", (resource) => readResource(resource)),
      ephemeral: table(fields, "ephemeral_resource_schemas", (resource) => readResource(resource)),
      actions: table(fields, "action_schemas", (action) => ({ version: 0, block: readBlock(action.object("block")) })),
      functions: table(fields, "functions", readFunction),
      capabilities: { planDestroy: false, moveResourceState: false },
    };
  });
}
