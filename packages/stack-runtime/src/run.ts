import { type ComponentAddress, instanceInStack, type ProviderSource } from "@planwalk/addrs";
import { type Diagnostic, error, inStableOrder, type Outcome } from "@planwalk/diagnostics";
import { type EngineHost, ProviderPool, type RunOptions, Slots } from "@planwalk/engine";
import type { ProviderSchema } from "@planwalk/schema";
import type { ComponentModule, StackConfig } from "./config/model.ts";
import { stackRequirements } from "./config/requirements.ts";
import type { StackEvent } from "./events.ts";
import type { RootProviders } from "./providers/connect.ts";

export interface StackRunOptions {
  readonly config: StackConfig;
  readonly host: EngineHost;
  /** How many resource instances are worked on at a time, in all components together. Default 10. */
  readonly parallelism?: number;
  /** No new work starts once it is aborted, and providers are asked to stop. */
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: StackEvent) => void;
}

/** What the components of one command share: provider processes, schemas, parallelism and the list of diagnostics. */
export class StackRun {
  readonly options: StackRunOptions;
  readonly providers: ProviderPool;
  readonly #slots: Slots;
  readonly #schemas = new Map<string, ProviderSchema>();
  readonly #seen = new Set<Diagnostic>();
  readonly #told = new Map<string, Diagnostic>();
  #hasErrors = false;

  constructor(options: StackRunOptions) {
    this.options = options;
    this.providers = new ProviderPool(options.host.providers);
    this.#slots = new Slots(options.parallelism ?? 10, options.host.pause);
  }

  get hasErrors(): boolean {
    return this.#hasErrors;
  }

  get diagnostics(): Diagnostic[] {
    return inStableOrder([...this.#told.values()]);
  }

  readonly schemas = (source: ProviderSource): ProviderSchema | undefined => this.#schemas.get(source.text);

  async loadSchemas(): Promise<void> {
    const loads = stackRequirements(this.options.config).map(async ({ source, range }) => {
      const factory = this.options.host.providers(source);
      const missing = `${source.text} is needed, but is not available. Run "planwalk stack init".`;
      if (!factory) this.report([error("Provider not installed", missing, range)]);
      const schema = factory && this.take(await factory.schema());
      if (schema) this.#schemas.set(source.text, schema);
    });
    await Promise.all(loads);
  }

  /** Tells whether they are free of errors. What many instances run into, such as a provider's failure, is told once. */
  report(diagnostics: readonly Diagnostic[], component?: ComponentAddress): boolean {
    for (const diagnostic of diagnostics) {
      if (this.#seen.has(diagnostic)) continue;
      this.#seen.add(diagnostic);
      const { severity, summary, detail, range } = diagnostic;
      const address = [component?.text, diagnostic.address].filter(Boolean).join(".") || undefined;
      const key = JSON.stringify([
        summary,
        detail,
        range?.file.name,
        range?.start,
        severity === "error" && range && address,
      ]);
      if (!this.#told.has(key)) this.#told.set(key, { ...diagnostic, address });
    }
    const isClean = diagnostics.every(({ severity }) => severity !== "error");
    this.#hasErrors ||= !isClean;
    return isClean;
  }

  take<T>(outcome: Outcome<T>): T | undefined {
    return this.report(outcome.diagnostics) && outcome.ok ? outcome.value : undefined;
  }

  emit(event: StackEvent): void {
    this.options.onEvent?.(event);
  }

  /** For any call on the engine about one component instance. */
  engineOptions(component: ComponentAddress, { config }: ComponentModule, rootProviders: RootProviders): RunOptions {
    const { host, signal, onEvent } = this.options;
    return {
      config,
      host,
      signal,
      rootProviders,
      shared: { providers: this.providers, slots: this.#slots },
      onEvent:
        onEvent && ((event) => onEvent({ ...event, component, address: instanceInStack(component, event.address) })),
    };
  }
}

/** Does some work in a run, and ends its providers whatever happens. There is no result if it never began. */
export async function withStackRun<T>(
  options: StackRunOptions,
  work: (run: StackRun) => Promise<T>,
): Promise<{ result: T | undefined; diagnostics: readonly Diagnostic[] }> {
  const run = new StackRun(options);
  const stop = () => void run.providers.stop();
  options.signal?.addEventListener("abort", stop);
  try {
    await run.loadSchemas();
    return { result: run.hasErrors ? undefined : await work(run), diagnostics: run.diagnostics };
  } finally {
    options.signal?.removeEventListener("abort", stop);
    await run.providers.close();
  }
}
