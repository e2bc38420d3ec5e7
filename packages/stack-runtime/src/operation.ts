import { type ComponentAddress, instanceInStack } from "@planwalk/addrs/internal";
import { type Diagnostic, Reporter } from "@planwalk/diagnostics/internal";
import {
  type EngineHost,
  type EngineOptions,
  loadSchemas,
  openResources,
  type ProviderPool,
} from "@planwalk/engine/internal";
import type { ProviderSchemas } from "@planwalk/eval/internal";
import type { ComponentModule, StackConfig } from "./config/model.ts";
import { stackRequirements } from "./config/requirements.ts";
import type { StackEvent } from "./events.ts";
import type { Providers } from "./providers/connect.ts";
import { type ComponentJob, type ComponentRunner, localRunner } from "./runner.ts";

export interface StackOptions {
  readonly config: StackConfig;
  readonly host: EngineHost;
  /** How many resource instances are worked on at a time, in all components together. Default 10. */
  readonly parallelism?: number;
  /** No new work starts once it is aborted, and providers are asked to stop. */
  readonly signal?: AbortSignal;
  readonly onEvent?: (event: StackEvent) => void;
  /** Where components are planned and applied. By default in this process. */
  readonly runner?: ComponentRunner | undefined;
}

/** One call on a stack: what its components share. */
export interface StackOperation extends Pick<StackOptions, "config" | "host"> {
  readonly reporter: Reporter;
  readonly pool: ProviderPool;
  readonly schemas: ProviderSchemas;
  readonly runner: ComponentRunner;
  emit(event: StackEvent): void;
  /** Runs before the providers end. */
  atEnd(tidy: () => Promise<unknown>): void;
  /** For any call on the engine about one component instance. */
  engineOptions(component: ComponentAddress, module: ComponentModule, providers: Providers): EngineOptions;
}

/** Does some work in an operation, and ends its providers whatever happens. There is no result if it never began. */
export async function withStackOperation<T>(
  options: StackOptions,
  work: (operation: StackOperation) => Promise<T>,
): Promise<{ result: T | undefined; diagnostics: readonly Diagnostic[] }> {
  const { config, host, signal, onEvent, runner = localRunner } = options;
  const reporter = new Reporter(signal);
  const { pool, slots, close } = openResources(options);
  const engineOptions: StackOperation["engineOptions"] = (component, module, providers) => ({
    config: module.config,
    host,
    signal,
    async rootProviders(address, use) {
      const found = await providers(address, use);
      return found.ok ? found.value.connect() : found;
    },
    shared: { pool, slots },
    onEvent:
      onEvent && ((event) => onEvent({ ...event, component, address: instanceInStack(component, event.address) })),
  });
  try {
    const schemas = reporter.take(await loadSchemas(host.providers, stackRequirements(config), "planwalk stack init"));
    const tidying: (() => Promise<unknown>)[] = [];
    const emit = (event: StackEvent) => onEvent?.(event);
    const atEnd = (tidy: () => Promise<unknown>) => void tidying.push(tidy);
    const result = schemas
      ? await work({ config, host, reporter, pool, schemas, engineOptions, runner, emit, atEnd }).finally(async () => {
          for (const tidy of tidying.reverse()) await tidy();
        })
      : undefined;
    return { result, diagnostics: toldOnce(reporter.drain()) };
  } finally {
    await close();
  }
}

/** The engine's diagnostics under full addresses. A provider's failure, which it passes back, is the provider's alone. */
export function reportComponent(
  reporter: Reporter,
  component: ComponentAddress,
  diagnostics: readonly Diagnostic[],
): boolean {
  const full = (one: Diagnostic) => ({ ...one, address: [component.text, one.address].filter(Boolean).join(".") });
  return reporter.report(diagnostics.map((one) => (reporter.has(one) ? one : full(one))));
}

/** What many instances run into is told once, but for an error that points at a place in each. */
function toldOnce(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const told = new Set<string>();
  return diagnostics.filter(({ severity, summary, detail, range, address }) => {
    const key = JSON.stringify([
      summary,
      detail,
      range?.file.name,
      range?.start,
      severity === "error" && range && address,
    ]);
    return !told.has(key) && told.add(key);
  });
}

export function jobFor(
  { engineOptions }: StackOperation,
  { address, module }: Pick<ComponentJob, "address" | "module">,
  providers: Providers,
): ComponentJob {
  return { address, module, providers, options: engineOptions(address, module, providers) };
}
