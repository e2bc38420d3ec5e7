import type { ProviderSource } from "@planwalk/addrs";
import {
  type Action,
  type Config,
  constraintsIn,
  type ModuleNode,
  normalConstraints,
  type ProviderBlock,
  providerBlockAt,
  type Repeatable,
  type Resource,
  resolveProvider,
} from "@planwalk/configs/internal";
import type { SchemaLookup } from "@planwalk/states";
import {
  compareStrings,
  isJsonObject,
  type Json,
  type JsonObject,
  typeToJson,
  withoutOptional,
} from "@planwalk/values/internal";
import { bodyJson, expressionJson, plainJson, referenceText } from "./expression-json.ts";

interface Writer {
  readonly config: Config;
  readonly schemas: SchemaLookup;
  /** By the key that resources refer to them with. */
  readonly providers: Map<string, JsonObject>;
}

/** Adds what Terraform's plan JSON takes from the configuration. An ephemeral variable shows its default, never its value. */
export function withConfiguration(planJson: JsonObject, config: Config, schemas: SchemaLookup): JsonObject {
  const withDefaults = new Map([...config.root.module.variables].filter(([, each]) => each.ephemeral && each.default));
  const defaults = byName(withDefaults, (each) => ({ value: (each.default && plainJson(each.default)) ?? null }));
  const variables = { ...(isJsonObject(planJson.variables) && planJson.variables), ...defaults };
  return { ...planJson, ...present({ variables }), configuration: configurationJson(config, schemas) };
}

export function configurationJson(config: Config, schemas: SchemaLookup): JsonObject {
  const writer: Writer = { config, schemas, providers: new Map() };
  const root = moduleJson(writer, config.root);
  return { ...present({ provider_config: byName(writer.providers, (entry) => entry) }), root_module: root };
}

/** Terraform leaves out what is false or empty. */
function present(fields: Record<string, Json | undefined>): JsonObject {
  const isEmpty = (json: Json) => typeof json === "object" && json !== null && Object.keys(json).length === 0;
  return Object.fromEntries(
    Object.entries(fields).filter((field): field is [string, Json] => !!field[1] && !isEmpty(field[1])),
  );
}

function byName<T>(items: ReadonlyMap<string, T>, toJson: (item: T, name: string) => Json): JsonObject {
  const sorted = [...items].sort(([a], [b]) => compareStrings(a, b));
  return Object.fromEntries(sorted.map(([name, item]) => [name, toJson(item, name)]));
}

function moduleJson(writer: Writer, node: ModuleNode): JsonObject {
  const { module } = node;
  for (const block of module.providers.values()) declareProvider(writer, node, block);
  for (const [localName, { source }] of module.requiredProviders) impliedProvider(writer, node, localName, source);
  const resources = [...module.resources.values()].filter(({ name }) => name.mode !== "ephemeral");
  resources.sort((a, b) => compareStrings(b.name.mode, a.name.mode) || compareStrings(a.name.text, b.name.text));

  return present({
    outputs: byName(module.outputs, ({ sensitive, expression, dependsOn, description, deprecated }) => ({
      ...present({ sensitive }),
      ...(module.dialect.describesDeclarations && present({ deprecated })),
      expression: expressionJson(expression),
      ...present({ depends_on: dependsOn.map(referenceText), description }),
    })),
    resources: resources.map((resource) => resourceJson(writer, node, resource)),
    module_calls: byName(module.calls, (call, name) => {
      const child = node.children.get(name);
      return {
        source: call.source,
        ...present({
          expressions: byName(call.arguments, ({ expression }) => expressionJson(expression)),
          ...repetitionJson(call),
          version_constraint: call.version,
        }),
        module: child ? moduleJson(writer, child) : {},
      };
    }),
    variables: byName(module.variables, (variable) => ({
      ...(module.dialect.describesDeclarations &&
        present({
          type: variable.type.kind === "dynamic" ? undefined : typeToJson(withoutOptional(variable.type)),
          required: !variable.default,
          deprecated: variable.deprecated,
          ephemeral: variable.ephemeral,
        })),
      ...(variable.default && { default: plainJson(variable.default) ?? null }),
      ...present({ description: variable.description, sensitive: variable.sensitive }),
    })),
    actions: Object.values(byName(module.actions, (action) => actionJson(writer, node, action))),
  });
}

function repetitionJson({ count, forEach, dependsOn }: Repeatable): JsonObject {
  return present({
    count_expression: count && expressionJson(count),
    for_each_expression: forEach && expressionJson(forEach),
    depends_on: dependsOn.map(referenceText),
  });
}

function resourceJson(writer: Writer, node: ModuleNode, resource: Resource): JsonObject {
  const { text, mode, type, name } = resource.name;
  const schema = writer.schemas(resource.providerSource, resource.name);
  const provisioners = resource.provisioners.map(({ type, body }) =>
    present({ type, expressions: bodyJson(body, undefined) }),
  );
  return {
    address: text,
    mode,
    type,
    name,
    provider_config_key: providerKey(writer, node, resource),
    ...present({ provisioners, expressions: bodyJson(resource.body, schema?.block) }),
    ...(schema && { schema_version: schema.version }),
    ...repetitionJson(resource),
  };
}

function actionJson(writer: Writer, node: ModuleNode, action: Action): JsonObject {
  const { text } = action.name;
  const [, type, name] = text.split(".");
  return {
    address: text,
    ...present({ type, name }),
    provider_config_key: providerKey(writer, node, action),
    ...repetitionJson(action),
  };
}

function keyOf(node: ModuleNode, localName: string, alias?: string): string {
  return (node.parent ? `${node.path.text}:` : "") + localName + (alias ? `.${alias}` : "");
}

function providerKey(writer: Writer, node: ModuleNode, resource: Resource | Action): string {
  const found = providerBlockAt(writer.config, resolveProvider(node, resource));
  if (found?.block) return keyOf(found.node, found.block.localName, found.block.alias);
  return impliedProvider(writer, node, resource.providerLocalName, resource.providerSource);
}

/** A provider without a block is listed under the outermost module that names it. */
function impliedProvider(writer: Writer, node: ModuleNode, localName: string, source: ProviderSource): string {
  for (let outer: ModuleNode | undefined = node; outer; outer = outer.parent) {
    if (writer.providers.get(keyOf(outer, localName))?.full_name === source.text) return keyOf(outer, localName);
  }
  return declareProvider(writer, node, { localName, source });
}

function declareProvider(
  writer: Writer,
  node: ModuleNode,
  block: Pick<ProviderBlock, "localName" | "source"> & Partial<ProviderBlock>,
): string {
  const key = keyOf(node, block.localName, block.alias);
  const entry = present({
    name: block.localName,
    full_name: block.source.text,
    alias: block.alias,
    version_constraint: normalConstraints(constraintsIn(node.module, block.source)),
    module_address: node.path.text,
    expressions: block.body && bodyJson(block.body, undefined),
  });
  writer.providers.set(key, entry);
  return key;
}
