import { error, type Outcome, ok } from "@planwalk/diagnostics/internal";
import type { Provider, ProviderFactories, ProviderFactory, Reply } from "@planwalk/providers/internal";
import { hashOf, identical, type Value } from "@planwalk/values/internal";

/**
 * The same providers, for many operations in a row. The calls that need no configuration go to one process of each, and an
 * object that has been validated is not sent again. Only `configure` starts another. The factories' owner ends the first.
 */
export function keptWarm(factories: ProviderFactories): ProviderFactories {
  const warm = new Map<string, ProviderFactory>();
  return (source) => {
    const cold = factories(source);
    const factory = warm.get(source.text) ?? (cold && warmFactory(cold));
    if (factory) warm.set(source.text, factory);
    return factory;
  };
}

function warmFactory(cold: ProviderFactory): ProviderFactory {
  let shared: Promise<Outcome<Provider>> | undefined;
  return {
    schema: () => cold.schema(),
    async start() {
      shared ??= cold.start().then((started) => (started.ok ? ok(rememberingValidation(started.value)) : started));
      const started = await shared;
      return started.ok ? ok(borrowing(started.value, cold)) : started;
    },
  };
}

function rememberingValidation(provider: Provider): Provider {
  const asked = new Map<string, { readonly config: Value; readonly reply: Promise<Reply> }>();
  return {
    ...forwardingTo(() => provider),
    validateConfig(request) {
      const { mode, type, config } = request;
      const key = `${mode} ${type} ${hashOf(config)}`;
      const known = asked.get(key);
      if (known && identical(known.config, config)) return known.reply;
      const reply = provider.validateConfig(request);
      asked.set(key, { config, reply });
      return reply;
    },
  };
}

function borrowing(shared: Provider, cold: ProviderFactory): Provider {
  let own: Provider | undefined;
  return {
    ...forwardingTo(() => own ?? shared),
    async configure(request) {
      const started = await cold.start();
      if (!started.ok) return { diagnostics: started.diagnostics };
      own = started.value;
      return own.configure(request);
    },
    stop: async () => own?.stop() ?? { diagnostics: [] },
    close: async () => own?.close(),
  };
}

const NO_ACTIONS: Reply = { diagnostics: [error("Unsupported by the provider", "It runs no actions.")] };

export function forwardingTo(target: () => Provider | Promise<Provider>): Required<Provider> {
  return {
    validateProviderConfig: async (request) => (await target()).validateProviderConfig(request),
    configure: async (request) => (await target()).configure(request),
    validateConfig: async (request) => (await target()).validateConfig(request),
    upgradeState: async (request) => (await target()).upgradeState(request),
    upgradeIdentity: async (request) => (await target()).upgradeIdentity(request),
    moveState: async (request) => (await target()).moveState(request),
    read: async (request) => (await target()).read(request),
    plan: async (request) => (await target()).plan(request),
    apply: async (request) => (await target()).apply(request),
    import: async (request) => (await target()).import(request),
    readData: async (request) => (await target()).readData(request),
    openEphemeral: async (request) => (await target()).openEphemeral(request),
    renewEphemeral: async (request) => (await target()).renewEphemeral(request),
    closeEphemeral: async (request) => (await target()).closeEphemeral(request),
    callFunction: async (request) => (await target()).callFunction(request),
    action: async (request) => (await target()).action?.(request) ?? NO_ACTIONS,
    stop: async () => (await target()).stop(),
    close: async () => (await target()).close(),
  };
}
