import { type ConfigAddress, configAddress, type ProviderAddress } from "@planwalk/addrs";
import {
  type Condition,
  type Import,
  type ProvisionerBlock,
  type Removed,
  type Resource,
  resolveProvider,
} from "@planwalk/configs";
import { didYouMean, error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import type { Named, Source, StaticModule } from "@planwalk/eval";
import type { Expression } from "@planwalk/hcl";
import { CONNECTION_SCHEMA, type Provisioner } from "@planwalk/providers";
import { type PreparedBody, prepareBody, type ResourceSchema } from "@planwalk/schema";
import type { EngineHost } from "../options.ts";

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

export interface PreparedProvisioner {
  readonly block: ProvisionerBlock;
  /** Absent when the host has none of that type. */
  readonly provisioner: Provisioner | undefined;
  readonly body: PreparedBody;
  readonly connection: PreparedBody | undefined;
}

const NOUNS = { managed: "resource type", data: "data source", ephemeral: "ephemeral resource type" } as const;

export function prepareBlock(
  module: StaticModule,
  named: Block["named"],
  imports: readonly Import[],
  host: EngineHost,
): Outcome<Block> {
  const resource = named.declaration;
  const schema = module.schemaOf(resource);
  if (!schema) return failed([unknownType(module, resource)]);
  const body = prepareBody(resource.body, schema.block);
  const provisioners = prepareProvisioners(resource, host);
  return ok({
    address: configAddress(module.node.path, resource.name),
    module,
    named,
    resource,
    provider: resolveProvider(module.node, resource),
    schema,
    body,
    provisioners,
    imports,
    sources: sourcesOf({ resource, body, provisioners }),
  });
}

export function prepareProvisioners(owner: Resource | Removed, host: EngineHost): PreparedProvisioner[] {
  return owner.provisioners.map((block) => {
    const provisioner = host.provisioners?.(block.type);
    const connection = block.connection && prepareBody(block.connection.body, CONNECTION_SCHEMA);
    return { block, provisioner, body: prepareBody(block.body, provisioner?.schema), connection };
  });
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

export function provisionerSources({ provisioners }: Pick<Block, "provisioners">): Source[] {
  return provisioners.flatMap(({ body, connection }) => (connection ? [body, connection] : [body]));
}

export function sourcesOf(block: Pick<Block, "resource" | "body" | "provisioners">): Source[] {
  const { count, forEach, dependsOn, replaceTriggeredBy, preconditions, postconditions } = block.resource;
  return [
    ...[count, forEach].filter((expression) => expression !== undefined),
    dependsOn,
    block.body,
    replaceTriggeredBy,
    ...conditionSources([...preconditions, ...postconditions]),
    ...provisionerSources(block),
  ];
}

/** The expressions of an import block. They are evaluated in the root module. */
export function importSources({ to, id, identity, forEach }: Import): Expression[] {
  const keys = to.steps.flatMap((step) => (step.kind === "index" ? [step.key] : []));
  return [...keys, id, identity, forEach].filter((expression) => expression !== undefined);
}
