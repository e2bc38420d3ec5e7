import { type ConfigAddress, configAddress, type ProviderAddress } from "@planwalk/addrs";
import {
  type Action,
  type Condition,
  type ProviderKey,
  providerKeyOf,
  type Resource,
  resolveProvider,
} from "@planwalk/configs/internal";
import { type Diagnostic, didYouMean, error } from "@planwalk/diagnostics/internal";
import type { Expression } from "@planwalk/hcl";
import { type PreparedBody, prepareBody } from "@planwalk/schema";
import type { Source } from "../scope/names.ts";
import type { NamedOf } from "./named.ts";
import type { StaticModule } from "./static-module.ts";

/** A resource block read by its provider's schema, once for all its instances and for every phase. */
export interface ResourceBlock {
  readonly address: ConfigAddress;
  readonly module: StaticModule;
  readonly named: NamedOf<"resource">;
  readonly resource: Resource;
  readonly provider: ProviderAddress;
  /** Set if that configuration has instances, of which each instance of the block picks one. */
  readonly providerKey: ProviderKey | undefined;
  /** If the type has no schema, it takes its shape from the source. */
  readonly body: PreparedBody;
  /** Everything in the block that can refer to something. */
  readonly sources: readonly Source[];
  /** What it needs that may be evaluated in a module around its own: the expressions of the imports into it. */
  readonly outerSources: readonly { readonly module: StaticModule; readonly sources: readonly Source[] }[];
}

const NOUNS = { managed: "resource type", data: "data source", ephemeral: "ephemeral resource type" } as const;

export function resourceBlock(module: StaticModule, named: NamedOf<"resource">): ResourceBlock {
  const resource = named.declaration;
  const { count, forEach, enabled, provider, dependsOn, replaceTriggeredBy, preconditions, postconditions } = resource;
  const body = prepareBody(resource.body, module.schemaOf(resource)?.block);
  return {
    address: configAddress(module.node.path, resource.name),
    module,
    named,
    resource,
    provider: resolveProvider(module.node, resource),
    providerKey: providerKeyOf(module.node, resource),
    body,
    sources: [
      ...[count, forEach, enabled, provider?.key].filter((expression) => expression !== undefined),
      dependsOn,
      body,
      replaceTriggeredBy,
      ...triggerSources(resource),
      ...conditionSources([...preconditions, ...postconditions]),
    ],
    outerSources: [],
  };
}

export function unknownType(module: StaticModule, { name, providerSource, typeRange }: Resource): Diagnostic {
  const schema = module.schemas(providerSource);
  const otherMode = (["managed", "data", "ephemeral"] as const).find((mode) => schema?.[mode].get(name.type));
  const hint = otherMode
    ? ` It has a ${NOUNS[otherMode]} of that name.`
    : didYouMean(name.type, schema?.[name.mode].keys() ?? []);
  const detail = `The provider ${providerSource.text} has no ${NOUNS[name.mode]} "${name.type}".${hint}`;
  return { ...error(`Unknown ${NOUNS[name.mode]}`, detail, typeRange), code: "unknown-resource-type" };
}

export function conditionSources(conditions: readonly Condition[]): Expression[] {
  return conditions.flatMap(({ condition, errorMessage }) => [condition, errorMessage]);
}

/** What decides which actions an instance triggers. */
export function triggerSources({ actionTriggers = [] }: Resource): Expression[] {
  return actionTriggers.flatMap(({ condition, actions }) =>
    [condition, ...actions.map(({ key }) => key)].filter((one) => one !== undefined),
  );
}

/** The actions that it may trigger before its own change, or else after it. */
export function triggeredBy(
  { module, resource }: Pick<ResourceBlock, "module" | "resource">,
  when: "before" | "after",
): Action[] {
  return (resource.actionTriggers ?? [])
    .filter(({ events }) => events.some((event) => event.startsWith(when)))
    .flatMap(({ actions }) => actions.flatMap(({ name }) => module.node.module.actions.get(name.text) ?? []));
}
