import { messageOf } from "@planwalk/diagnostics/internal";
import { FunctionError } from "@planwalk/hcl";
import { blockType } from "@planwalk/schema/internal";
import { nullValue, type Value } from "@planwalk/values";
import type { Provider, ProviderDiagnostic, Reply } from "../provider.ts";
import { type HandlerLookups, PartialResult, Rejection, Reported } from "./handlers.ts";
import { decodeStored, upgraded } from "./objects.ts";

const NONE: readonly ProviderDiagnostic[] = [];

function diagnosticsOf(thrown: unknown): readonly ProviderDiagnostic[] {
  if (thrown instanceof Reported) return thrown.diagnostics;
  if (thrown instanceof Rejection) return [thrown.diagnostic];
  return [{ severity: "error", summary: "The provider failed", detail: messageOf(thrown) }];
}

function failure<T>(fallback: T, thrown: unknown): Reply<T> {
  const partial = thrown instanceof PartialResult ? { value: thrown.value } : undefined;
  return { ...fallback, ...partial, diagnostics: diagnosticsOf(thrown) };
}

/** For the rarer calls. Those that are made for every instance build their replies in one piece. */
async function reply<T extends object>(onFailure: NoInfer<T>, work: () => T | Promise<T>): Promise<Reply<T>> {
  try {
    return { ...(await work()), diagnostics: NONE };
  } catch (thrown) {
    return failure(onFailure, thrown);
  }
}

function refuseType(kind: string, name: string): never {
  throw new Rejection(`Unknown ${kind}`, `This provider has no ${kind} named "${name}".`);
}

/** Turns handlers, which return values and throw, into a provider, which replies with diagnostics. */
export function startProvider({ resources, dataSources, ephemerals, actions, functions }: HandlerLookups): Provider {
  const stopper = new AbortController();
  const running = { config: undefined as Value | undefined, signal: stopper.signal };
  const nothing = { value: nullValue() };
  const resource = (type: string) => resources.get(type) ?? refuseType("resource type", type);
  const dataSource = (type: string) => dataSources.get(type) ?? refuseType("data source", type);
  const ephemeral = (type: string) => ephemerals?.get(type) ?? refuseType("ephemeral resource", type);
  const handlerOfMode = { managed: resource, data: dataSource, ephemeral };
  // Nothing outside can be asked while it is unknown where to ask.
  const mustWait = (deferralAllowed: boolean) => deferralAllowed && running.config?.isWhollyKnown === false;
  const deferred = "provider_config_unknown" as const;

  return {
    validateProviderConfig: async () => ({ diagnostics: NONE }),

    async configure({ config }) {
      running.config = config;
      return { diagnostics: NONE };
    },

    async validateConfig({ mode, type, config }) {
      try {
        handlerOfMode[mode](type).validate?.(config);
        return { diagnostics: NONE };
      } catch (thrown) {
        return failure({}, thrown);
      }
    },

    async upgradeState(request) {
      try {
        return { value: upgraded(resource(request.type).schema, request), diagnostics: NONE };
      } catch (thrown) {
        return failure(nothing, thrown);
      }
    },

    upgradeIdentity: ({ type, version, identity }) =>
      reply({ identity: nullValue() }, () => {
        const schema = resource(type).schema.identity;
        if (schema?.version === version) return { identity: decodeStored(identity, blockType(schema.block)) };
        throw new Rejection("Cannot upgrade the stored identity", `${type} has no identity of version ${version}.`);
      }),

    moveState: (request) =>
      reply(nothing, () => {
        const { move } = resource(request.type);
        if (move) return { value: move(request) };
        throw new Rejection("Unsupported move", `No other type of resource can become a ${request.type}.`);
      }),

    async read({ type, prior, private: kept, deferralAllowed }) {
      try {
        const { read } = resource(type);
        if (read && mustWait(deferralAllowed)) return { value: prior, private: kept, deferred, diagnostics: NONE };
        return { value: read ? await read(prior, running) : prior, private: kept, diagnostics: NONE };
      } catch (thrown) {
        return failure({ value: prior, private: kept }, thrown);
      }
    },

    async plan(request) {
      try {
        const handler = resource(request.type);
        if (request.proposed.kind === "null")
          return { value: request.proposed, requiresReplace: [], diagnostics: NONE };
        const { value, requiresReplace } = handler.plan(request);
        return { value, requiresReplace, diagnostics: NONE };
      } catch (thrown) {
        return failure({ value: nothing.value, requiresReplace: [] }, thrown);
      }
    },

    async apply(request) {
      try {
        return { value: await resource(request.type).apply(request, running), diagnostics: NONE };
      } catch (thrown) {
        return failure<{ value: Value | undefined }>({ value: undefined }, thrown);
      }
    },

    import: (request) =>
      reply({ objects: [] }, async () => {
        const { type } = request;
        const handler = resource(type);
        if (!handler.import) throw new Rejection("Unsupported import", `A ${type} cannot be imported.`);
        if (mustWait(request.deferralAllowed)) return { objects: [], deferred };
        return { objects: [{ type, value: await handler.import(request, running) }] };
      }),

    readData: ({ address, type, config, deferralAllowed }) =>
      reply(nothing, async () => {
        const handler = dataSource(type);
        return mustWait(deferralAllowed)
          ? { value: config, deferred }
          : { value: await handler.read(config, running, address) };
      }),

    openEphemeral: ({ type, config }) =>
      reply(nothing, async () => ({ value: await ephemeral(type).read(config, running) })),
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

    action: ({ step, type, config, onProgress = () => {} }) =>
      reply({}, async () => {
        const handler = actions?.get(type) ?? refuseType("action", type);
        if (step === "invoke") await handler.invoke(config, running, onProgress);
        return {};
      }),

    async stop() {
      stopper.abort();
      return { diagnostics: NONE };
    },

    close: async () => stopper.abort(),
  };
}
