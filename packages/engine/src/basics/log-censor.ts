import type { Config } from "@planwalk/configs";
import { ok } from "@planwalk/diagnostics";
import { blanking, secretsIn } from "@planwalk/lifecycle/internal";
import type { Provider, ProviderFactory } from "@planwalk/providers";
import { type BlockSchema, blockSchema, type ProviderSchema } from "@planwalk/schema";
import { stringifyJson, type Value, withMarks } from "@planwalk/values/internal";
import type { InputValues } from "./options.ts";

/** Learns the secrets that pass to and from providers, to blank them in what those log. */
export class LogCensor {
  readonly #secrets = new Set<string>();
  #blank: ((line: string) => string) | undefined;

  constructor(config: Config | undefined, variables: InputValues | undefined) {
    for (const { name, sensitive, ephemeral, default: fallback } of config?.root.module.variables.values() ?? []) {
      const value = variables?.get(name)?.value ?? fallback;
      if (value && (sensitive || ephemeral)) this.#learn(blockSchema(), withMarks(value, ["sensitive"]));
    }
  }

  blank(line: string): string {
    this.#blank ??= blanking([...this.#secrets].flatMap((secret) => [secret, asGoEscapesIt(secret)]));
    return this.#blank(line);
  }

  /** The same providers, with their secrets noted. */
  watching<Factory extends ProviderFactory>(factory: Factory): Factory {
    return {
      ...factory,
      start: async () => {
        const [schema, started] = [await factory.schema(), await factory.start()];
        return schema.ok && started.ok ? ok(this.#watched(started.value, schema.value), started.diagnostics) : started;
      },
    };
  }

  #watched(provider: Provider, schema: ProviderSchema): Provider {
    const ofConfig =
      <Request extends { readonly config: Value }, Reply>(call: (request: Request) => Reply) =>
      (request: Request) => {
        this.#learn(schema.provider, request.config);
        return call(request);
      };
    const ofObject =
      <Request extends { readonly type: string }, Reply extends { readonly value?: Value | undefined }>(
        table: ProviderSchema["managed"],
        call: (request: Request) => Promise<Reply>,
      ) =>
      async (request: Request) => {
        const reply = await call(request);
        this.#learn(table.get(request.type)?.block, reply.value);
        return reply;
      };
    const { action } = provider;
    return {
      ...provider,
      validateProviderConfig: ofConfig(provider.validateProviderConfig),
      configure: ofConfig(provider.configure),
      // Every configuration is validated before it is used, and every stored object upgraded.
      validateConfig: (request) => {
        this.#learn(schema[request.mode].get(request.type)?.block, request.config);
        return provider.validateConfig(request);
      },
      action:
        action &&
        ((request) => {
          this.#learn(schema.actions?.get(request.type)?.block, request.config);
          return action(request);
        }),
      upgradeState: ofObject(schema.managed, provider.upgradeState),
      read: ofObject(schema.managed, provider.read),
      apply: ofObject(schema.managed, provider.apply),
      readData: ofObject(schema.data, provider.readData),
      openEphemeral: ofObject(schema.ephemeral, provider.openEphemeral),
    };
  }

  #learn(block: BlockSchema | undefined, value: Value | undefined): void {
    const known = this.#secrets.size;
    for (const secret of block && value ? secretsIn(block, [value]) : []) this.#secrets.add(secret);
    if (this.#secrets.size > known) this.#blank = undefined;
  }
}

/** Go's JSON, in which providers log, spells `<`, `>` and `&` by number. */
function asGoEscapesIt(text: string): string {
  return stringifyJson(text, { escapeHtml: true }).slice(1, -1);
}
