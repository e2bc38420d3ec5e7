import type { ProviderSource } from "@planwalk/addrs";
import { failed, type Outcome } from "@planwalk/diagnostics";
import type { CallProvider } from "@planwalk/eval/internal";
import type { Provider, ProviderFactories } from "@planwalk/providers/internal";
import { notInstalled } from "./schemas.ts";

type Started = Promise<Outcome<Provider>>;

/** The providers that one operation has started. Starting one is slow, so the one that validated goes on to plan. */
export class ProviderPool {
  readonly #factories: ProviderFactories;
  readonly #started: Started[] = [];
  readonly #first = new Map<string, Started>();
  readonly #claimed = new Set<string>();
  #users = 1;

  constructor(factories: ProviderFactories) {
    this.#factories = factories;
  }

  /** For the calls that do not depend on a configuration: validation and functions. */
  any(source: ProviderSource): Started {
    const started = this.#first.get(source.text) ?? this.#start(source);
    this.#first.set(source.text, started);
    return started;
  }

  /** One that has not been configured, and that nobody else will configure. */
  fresh(source: ProviderSource): Started {
    if (this.#claimed.has(source.text)) return this.#start(source);
    this.#claimed.add(source.text);
    return this.any(source);
  }

  readonly callFunction: CallProvider = async (source, name, args) => {
    const provider = await this.any(source);
    const reply = provider.ok ? await provider.value.callFunction({ name, arguments: args }) : provider;
    const failure = reply.diagnostics.find(({ severity }) => severity === "error");
    return failure || "ok" in reply ? { failure: `${failure?.summary}: ${failure?.detail}` } : reply;
  };

  async stop(): Promise<void> {
    await this.#forEach((provider) => provider.stop());
  }

  /** The providers then outlive the operation, until `close` has been called once more. */
  retain(): void {
    this.#users++;
  }

  async close(): Promise<void> {
    if (--this.#users <= 0) await this.#forEach((provider) => provider.close());
  }

  #start(source: ProviderSource): Started {
    const started = this.#factories(source)?.start() ?? Promise.resolve(failed([notInstalled(source)]));
    this.#started.push(started);
    return started;
  }

  #forEach(action: (provider: Provider) => Promise<unknown>): Promise<unknown> {
    return Promise.allSettled(
      this.#started.map((started) => started.then((outcome) => outcome.ok && action(outcome.value))),
    );
  }
}
