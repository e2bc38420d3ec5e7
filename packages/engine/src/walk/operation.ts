import type { ProviderAddress } from "@planwalk/addrs";
import { type Diagnostic, inStableOrder, type Outcome, ok, Reporter } from "@planwalk/diagnostics/internal";
import type { State } from "@planwalk/states";
import type { EngineOptions } from "../basics/options.ts";
import { ProviderPool } from "../basics/provider-pool.ts";
import { Slots } from "../basics/slots.ts";
import { loadProgram, type Program } from "../program/program.ts";

/** One call on the engine: what its walks share. */
export interface Operation
  extends Pick<EngineOptions, "host" | "signal" | "onEvent" | "rootProviders" | "substitutes" | "observer"> {
  readonly program: Program;
  readonly reporter: Reporter;
  readonly pool: ProviderPool;
  readonly slots: Slots;
  /** Ends the providers that it has started. */
  close(): Promise<void>;
}

/** Provider processes and slots, which stop with the signal. Operations that go on side by side share one set. */
export function openResources({
  host,
  parallelism = 10,
  signal,
}: Pick<EngineOptions, "host" | "parallelism" | "signal">) {
  const slots = new Slots(parallelism, host.pause);
  const pool = new ProviderPool(host.providers);
  const stop = () => void pool.stop();
  signal?.addEventListener("abort", stop);
  const close = () => {
    signal?.removeEventListener("abort", stop);
    return pool.close();
  };
  return { pool, slots, close };
}

const programs = new WeakMap<object, Outcome<Program>>();

async function programOf(options: EngineOptions, stored: readonly ProviderAddress[]): Promise<Outcome<Program>> {
  const { series } = options;
  const known = series && programs.get(series);
  if (known?.ok && stored.every(({ text }) => known.value.providers.has(text))) return known;
  const loaded = await loadProgram(options, stored);
  if (series) programs.set(series, loaded);
  return loaded;
}

export async function startOperation(options: EngineOptions, state?: State): Promise<Outcome<Operation>> {
  const stored = new Map<string, ProviderAddress>();
  for (const { provider } of state?.instances() ?? []) stored.set(provider.text, provider);
  const program = await programOf(options, [...stored.values()]);
  if (!program.ok) return program;

  const { host, signal, onEvent, rootProviders, substitutes, observer, shared } = options;
  const { pool, slots, close: closeOwn } = shared ? { ...shared, close: undefined } : openResources(options);
  const reporter = new Reporter(signal);
  reporter.report(program.diagnostics);
  async function close(): Promise<void> {
    // After an exception some work is still under way, and it must start no provider that nobody would close.
    reporter.halt();
    await closeOwn?.();
  }
  return ok({
    host,
    signal,
    onEvent,
    rootProviders,
    substitutes,
    observer,
    program: program.value,
    reporter,
    pool,
    slots,
    close,
  });
}

/** Does some work in an operation, and ends its providers whatever happens. There is no result if it never began. */
export async function withOperation<T>(
  options: EngineOptions,
  state: State | undefined,
  work: (operation: Operation) => Promise<T>,
): Promise<{ result: T | undefined; diagnostics: readonly Diagnostic[] }> {
  const started = await startOperation(options, state);
  if (!started.ok) return { result: undefined, diagnostics: inStableOrder(started.diagnostics) };
  try {
    return { result: await work(started.value), diagnostics: warningsOnce(started.value.reporter.drain()) };
  } finally {
    await started.value.close();
  }
}

/** Validating and planning may both give a warning, and each instance of a block. */
function warningsOnce(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const told = new Set<string>();
  return diagnostics.filter(({ severity, summary, detail, range }) => {
    const key = `${range?.file.name}:${range?.start} ${summary} ${detail}`;
    return severity === "error" || (!told.has(key) && told.add(key));
  });
}
