import { ok } from "@planwalk/diagnostics";
import { FunctionError } from "@planwalk/hcl";
import { type BlockSchema, blockType, type ProviderSchema } from "@planwalk/schema";
import { nullValue, type Value } from "@planwalk/values";
import type { Provider, ProviderDiagnostic, ProviderFactory, Reply } from "../provider.ts";
import {
  type DataHandler,
  type FunctionHandler,
  PartialResult,
  Refusal,
  Reported,
  type ResourceHandler,
} from "./handlers.ts";
import { decodeAttributes, decodeStored } from "./objects.ts";

export interface Handlers {
  readonly config: BlockSchema;
  readonly resources: ReadonlyMap<string, ResourceHandler>;
  readonly dataSources: ReadonlyMap<string, DataHandler>;
  readonly functions: ReadonlyMap<string, FunctionHandler>;
}

/** A large provider makes each handler on first use. */
export interface HandlerLookups {
  readonly resources: Lookup<ResourceHandler>;
  readonly dataSources: Lookup<DataHandler>;
  readonly ephemerals?: Lookup<DataHandler>;
  readonly functions: Lookup<FunctionHandler>;
}

interface Lookup<T> {
  get(name: string): T | undefined;
}

/** Turns handlers, which return values and throw, into a provider, which replies with diagnostics. */
export function inProcessProvider(handlers: Handlers): ProviderFactory {
  const schema: ProviderSchema = {
    provider: handlers.config,
    managed: schemasOf(handlers.resources),
    data: schemasOf(handlers.dataSources),
    ephemeral: new Map(),
    functions: schemasOf(handlers.functions),
    capabilities: { planDestroy: false, moveResourceState: [...handlers.resources.values()].some(({ move }) => move) },
  };
  return providerOver(schema, handlers);
}

export function providerOver(schema: ProviderSchema, handlers: HandlerLookups): ProviderFactory {
  return { schema: async () => ok(schema), start: async () => ok(start(handlers)) };
}

function schemasOf<T>(handlers: ReadonlyMap<string, { readonly schema: T }>): Map<string, T> {
  return new Map([...handlers].map(([name, { schema }]) => [name, schema]));
}

const NONE: readonly ProviderDiagnostic[] = [];

function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

function diagnosticsOf(thrown: unknown): readonly ProviderDiagnostic[] {
  if (thrown instanceof Reported) return thrown.diagnostics;
  if (thrown instanceof Refusal) return [thrown.diagnostic];
  return [{ severity: "error", summary: "The provider failed", detail: messageOf(thrown) }];
}

async function reply<T extends object>(onFailure: NoInfer<T>, work: () => T | Promise<T>): Promise<Reply<T>> {
  try {
    const result = work();
    return Object.assign(result instanceof Promise ? await result : result, { diagnostics: NONE });
  } catch (thrown) {
    const partial = thrown instanceof PartialResult ? { value: thrown.value } : undefined;
    return { ...onFailure, ...partial, diagnostics: diagnosticsOf(thrown) };
  }
}

function refuseType(kind: string, name: string): never {
  throw new Refusal(`Unknown ${kind}`, `This provider has no ${kind} named "${name}".`);
}

function start({ resources, dataSources, ephemerals, functions }: HandlerLookups): Provider {
  const stopper = new AbortController();
  const session = { config: undefined as Value | undefined, signal: stopper.signal };
  const nothing = { value: nullValue() };
  const resource = (type: string) => resources.get(type) ?? refuseType("resource type", type);
  const dataSource = (type: string) => dataSources.get(type) ?? refuseType("data source", type);
  const ephemeral = (type: string) => ephemerals?.get(type) ?? refuseType("ephemeral resource", type);
  // Nothing outside can be asked while it is unknown where to ask.
  const mustWait = (deferralAllowed: boolean) => deferralAllowed && session.config?.isWhollyKnown === false;
  const deferred = "provider_config_unknown" as const;

  return {
    validateProviderConfig: async () => ({ diagnostics: NONE }),

    async configure({ config }) {
      session.config = config;
      return { diagnostics: NONE };
    },

    validateConfig: ({ mode, type, config }) =>
      reply({}, () => {
        ({ managed: resource, data: dataSource, ephemeral })[mode](type).validate?.(config);
        return {};
      }),

    upgradeState: ({ type, version, attributes }) =>
      reply(nothing, () => {
        const { schema } = resource(type);
        if (attributes === undefined) {
          throw new Refusal("Unreadable object in state", `${type} cannot read the flat form of Terraform 0.11.`);
        }
        if (version === schema.version) return { value: decodeAttributes(attributes, schema) };
        const detail = `${type} has no way from version ${version} of its schema to version ${schema.version}.`;
        throw new Refusal("Cannot upgrade the stored object", detail);
      }),

    upgradeIdentity: ({ type, version, identity }) =>
      reply({ identity: nullValue() }, () => {
        const schema = resource(type).schema.identity;
        if (schema?.version === version) return { identity: decodeStored(identity, blockType(schema.block)) };
        throw new Refusal("Cannot upgrade the stored identity", `${type} has no identity of version ${version}.`);
      }),

    moveState: (request) =>
      reply(nothing, () => {
        const { move } = resource(request.type);
        if (move) return { value: move(request) };
        throw new Refusal("Unsupported move", `No other type of resource can become a ${request.type}.`);
      }),

    read: ({ type, prior, private: kept, deferralAllowed }) =>
      reply({ value: prior, private: kept }, async () => {
        const { read } = resource(type);
        if (!read) return { value: prior, private: kept };
        if (mustWait(deferralAllowed)) return { value: prior, private: kept, deferred };
        return { value: await read(prior, session), private: kept };
      }),

    plan: (request) =>
      reply({ ...nothing, requiresReplace: [] }, () => {
        const handler = resource(request.type);
        return request.proposed.kind === "null"
          ? { value: request.proposed, requiresReplace: [] }
          : handler.plan(request);
      }),

    apply: (request) =>
      reply<{ value: Value | undefined }>({ value: undefined }, async () => ({
        value: await resource(request.type).apply(request, session),
      })),

    import: (request) =>
      reply({ objects: [] }, async () => {
        const { type } = request;
        const handler = resource(type);
        if (!handler.import) throw new Refusal("Unsupported import", `A ${type} cannot be imported.`);
        if (mustWait(request.deferralAllowed)) return { objects: [], deferred };
        return { objects: [{ type, value: await handler.import(request, session) }] };
      }),

    readData: ({ type, config, deferralAllowed }) =>
      reply(nothing, async () => {
        const handler = dataSource(type);
        return mustWait(deferralAllowed) ? { value: config, deferred } : { value: await handler.read(config, session) };
      }),

    openEphemeral: ({ type, config }) =>
      reply(nothing, async () => ({ value: await ephemeral(type).read(config, session) })),
    renewEphemeral: async () => ({ diagnostics: NONE }),
    closeEphemeral: async () => ({ diagnostics: NONE }),

    async callFunction({ name, arguments: args }) {
      try {
        return { value: await (functions.get(name) ?? refuseType("function", name)).call(args), diagnostics: NONE };
      } catch (thrown) {
        const argumentIndex = thrown instanceof FunctionError ? thrown.argumentIndex : undefined;
        return { error: { message: messageOf(thrown), argumentIndex }, diagnostics: NONE };
      }
    },

    async stop() {
      stopper.abort();
      return { diagnostics: NONE };
    },

    close: async () => stopper.abort(),
  };
}
