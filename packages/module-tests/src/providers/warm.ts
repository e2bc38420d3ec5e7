import { type Outcome, ok } from "@planwalk/diagnostics/internal";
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

export function forwardingTo(target: () => Provider): Provider {
  return {
    validateProviderConfig: (request) => target().validateProviderConfig(request),
    configure: (request) => target().configure(request),
    validateConfig: (request) => target().validateConfig(request),
    upgradeState: (request) => target().upgradeState(request),
    upgradeIdentity: (request) => target().upgradeIdentity(request),
    moveState: (request) => target().moveState(request),
    read: (request) => target().read(request),
    plan: (request) => target().plan(request),
    apply: (request) => target().apply(request),
    import: (request) => target().import(request),
    readData: (request) => target().readData(request),
    openEphemeral: (request) => target().openEphemeral(request),
    renewEphemeral: (request) => target().renewEphemeral(request),
    closeEphemeral: (request) => target().closeEphemeral(request),
    callFunction: (request) => target().callFunction(request),
    stop: () => target().stop(),
    close: () => target().close(),
  };
}
