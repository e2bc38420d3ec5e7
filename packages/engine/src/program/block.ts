import { type ConfigAddress, configAddress, type ProviderAddress } from "@planwalk/addrs";
import { type Condition, type Import, type Resource, resolveProvider } from "@planwalk/configs";
import { didYouMean, error } from "@planwalk/diagnostics";
import type { Named, Source, StaticModule } from "@planwalk/eval";
import type { Expression } from "@planwalk/hcl";
import { blockSchema, type PreparedBody, prepareBody, type ResourceSchema } from "@planwalk/schema";
import { type PreparedProvisioner, provisionerSources } from "./provisioners.ts";

/** A resource block with its schema, read once for all its instances and for every phase. */
export interface Block {
  readonly address: ConfigAddress;
  readonly module: StaticModule;
  readonly named: Extract<Named, { kind: "resource" }>;
  readonly resource: Resource;
  readonly provider: ProviderAddress;
  readonly schema: ResourceSchema;
  readonly body: PreparedBody;
  readonly provisioners: readonly PreparedProvisioner[];
  readonly imports: readonly Import[];
  /** Everything in the block that can refer to something. */
  readonly sources: readonly Source[];
}

const NOUNS = { managed: "resource type", data: "data source", ephemeral: "ephemeral resource type" } as const;

/** If the type has no schema, the body takes its shape from the source. Only `inspect` goes on with such a block. */
export function prepareBlock(
  module: StaticModule,
  named: Block["named"],
  provisioners: readonly PreparedProvisioner[],
  imports: readonly Import[],
): Block {
  const resource = named.declaration;
  const schema = module.schemaOf(resource);
  const body = prepareBody(resource.body, schema?.block);
  return {
    address: configAddress(module.node.path, resource.name),
    module,
    named,
    resource,
    provider: resolveProvider(module.node, resource),
    schema: schema ?? { version: 0, block: blockSchema() },
    body,
    provisioners,
    imports,
    sources: [...sourcesOf(resource, body), ...provisionerSources(provisioners)],
  };
}

export function unknownType(module: StaticModule, { name, providerSource, typeRange }: Resource) {
  const schema = module.schemas(providerSource);
  const otherMode = (["managed", "data", "ephemeral"] as const).find((mode) => schema?.[mode].get(name.type));
  const hint = otherMode
    ? ` It has a ${NOUNS[otherMode]} of that name.`
    : didYouMean(name.type, schema?.[name.mode].keys() ?? []);
  const detail = `The provider ${providerSource.text} has no ${NOUNS[name.mode]} "${name.type}".${hint}`;
  return error(`Unknown ${NOUNS[name.mode]}`, detail, typeRange);
}

export function conditionSources(conditions: readonly Condition[]): Expression[] {
  return conditions.flatMap(({ condition, errorMessage }) => [condition, errorMessage]);
}

function sourcesOf(resource: Resource, body: PreparedBody): Source[] {
  const { count, forEach, dependsOn, replaceTriggeredBy, preconditions, postconditions } = resource;
  return [
    ...[count, forEach].filter((expression) => expression !== undefined),
    dependsOn,
    body,
    replaceTriggeredBy,
    ...conditionSources([...preconditions, ...postconditions]),
  ];
}

/** The expressions of an import block. They are evaluated in the root module. */
export function importSources({ to, id, identity, forEach }: Import): Expression[] {
  const keys = to.steps.flatMap((step) => (step.kind === "index" ? [step.key] : []));
  return [...keys, id, identity, forEach].filter((expression) => expression !== undefined);
}
