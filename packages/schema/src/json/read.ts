import type { Outcome } from "@planwalk/diagnostics";
import type { Json } from "@planwalk/values";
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
import { type Fields, readSchemaJson } from "./fields.ts";

function readDocumentation(fields: Fields) {
  return {
    description: fields.text("description"),
    descriptionKind: fields.has("description_kind")
      ? fields.choice("description_kind", ["plain", "markdown"])
      : undefined,
    deprecated: fields.flag("deprecated"),
    deprecationMessage: fields.text("deprecation_message"),
  };
}

function readNestedAttributes(fields: Fields): NestedAttributes {
  return {
    nesting: fields.choice("nesting_mode", ["single", "list", "set", "map"]),
    attributes: fields.table("attributes", readAttribute),
  };
}

function readAttribute(fields: Fields): AttributeSchema {
  const nested = fields.has("nested_type") ? readNestedAttributes(fields.object("nested_type")) : undefined;
  return {
    type: nested ? nestedAttributeType(nested) : fields.type("type"),
    nested,
    required: fields.flag("required"),
    optional: fields.flag("optional"),
    computed: fields.flag("computed"),
    sensitive: fields.flag("sensitive"),
    writeOnly: fields.flag("write_only"),
    ...readDocumentation(fields),
  };
}

function readBlock(fields: Fields): BlockSchema {
  return {
    attributes: fields.table("attributes", readAttribute),
    blocks: fields.table("block_types", (nested) => ({
      nesting: nested.choice("nesting_mode", ["single", "group", "list", "set", "map"]),
      block: readBlock(nested.object("block")),
      minItems: nested.count("min_items"),
      maxItems: nested.count("max_items"),
    })),
    ...readDocumentation(fields),
  };
}

function readIdentity(owner: Fields, name: string): ResourceSchema["identity"] {
  if (!owner.has(name)) return undefined;
  const fields = owner.object(name);
  const attributes = fields.table("attributes", (attribute) => ({
    type: attribute.type("type"),
    description: attribute.text("description"),
    required: attribute.flag("required_for_import"),
    optional: attribute.flag("optional_for_import"),
  }));
  return { version: fields.count("version") ?? 0, block: { attributes, blocks: new Map() } };
}

function readResource(fields: Fields, identity?: ResourceSchema["identity"]): ResourceSchema {
  return { version: fields.count("version") ?? 0, block: readBlock(fields.object("block")), identity };
}

function readParameter(fields: Fields): ParameterSchema {
  return {
    name: fields.text("name") ?? "",
    type: fields.type("type"),
    allowNull: fields.flag("is_nullable"),
    description: fields.text("description"),
  };
}

function readFunction(fields: Fields): FunctionSchema {
  return {
    parameters: fields.list("parameters", readParameter),
    variadic: fields.has("variadic_parameter") ? readParameter(fields.object("variadic_parameter")) : undefined,
    returns: fields.type("return_type"),
    summary: fields.text("summary"),
    description: fields.text("description"),
    deprecationMessage: fields.text("deprecation_message"),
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
      managed: fields.table("resource_schemas", (resource, type) =>
        readResource(resource, readIdentity(identities, type)),
      ),
      data: fields.table("data_source_schemas", (resource) => readResource(resource)),
      ephemeral: fields.table("ephemeral_resource_schemas", (resource) => readResource(resource)),
      functions: fields.table("functions", readFunction),
      capabilities: { planDestroy: false, moveResourceState: false },
    };
  });
}
