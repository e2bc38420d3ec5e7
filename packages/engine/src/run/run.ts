import type { ProviderAddress } from "@planwalk/addrs";
import { type Diagnostic, error, inStableOrder, type Outcome, ok } from "@planwalk/diagnostics";
import type { State } from "@planwalk/states";
import type { RunOptions } from "../options.ts";
import { loadProgram, type Program } from "../program/program.ts";
import { ProviderPool } from "./provider-pool.ts";
import { Slots } from "./slots.ts";

/** What the passes of one command share. */
export class Run {
  readonly options: RunOptions;
  readonly program: Program;
  readonly providers: ProviderPool;
  readonly slots: Slots;
  readonly #diagnostics: Diagnostic[] = [];
  #hasErrors = false;
  #isHalted = false;
  readonly #onAbort = () => void this.providers.stop();

  constructor(options: RunOptions, program: Program) {
    this.options = options;
    this.program = program;
    this.providers = options.shared?.providers ?? new ProviderPool(options.host.providers);
    this.slots = options.shared?.slots ?? new Slots(options.parallelism ?? 10, options.host.pause);
    if (!options.shared) options.signal?.addEventListener("abort", this.#onAbort);
  }

  get hasErrors(): boolean {
    return this.#hasErrors;
  }

  /** Whether no new work may start. If that is because of the signal, asking reports it. */
  mustStop(): boolean {
    if (!this.#isHalted && this.options.signal?.aborted)
      this.halt(error("Cancelled", "The run was stopped before it had finished."));
    return this.#isHalted;
  }

  halt(why: Diagnostic): void {
    this.#isHalted = true;
    this.report([why]);
  }

  /** Tells whether they are free of errors. */
  report(diagnostics: readonly Diagnostic[]): boolean {
    if (diagnostics.length === 0) return true;
    let isClean = true;
    for (const diagnostic of diagnostics) {
      this.#diagnostics.push(diagnostic);
      if (diagnostic.severity === "error") isClean = false;
    }
    this.#hasErrors ||= !isClean;
    return isClean;
  }

  /** Reports an outcome's diagnostics, and gives its value if it has one. */
  take<T>(outcome: Outcome<T>): T | undefined {
    return this.report(outcome.diagnostics) && outcome.ok ? outcome.value : undefined;
  }

  /** Hands over what has been reported so far. A warning that validating and planning both give is told once. */
  takeDiagnostics(): Diagnostic[] {
    const told = new Set<string>();
    return inStableOrder(this.#diagnostics.splice(0)).filter(({ severity, summary, detail, range }) => {
      if (severity === "error") return true;
      const key = `${range?.file.name}:${range?.start} ${summary} ${detail}`;
      const isNew = !told.has(key);
      told.add(key);
      return isNew;
    });
  }

  async close(): Promise<void> {
    // After an exception some work is still under way, and it must start no provider that nobody would close.
    this.#isHalted = true;
    this.options.signal?.removeEventListener("abort", this.#onAbort);
    if (!this.options.shared) await this.providers.close();
  }
}

export async function startRun(options: RunOptions, state?: State): Promise<Outcome<Run>> {
  const stored = new Map<string, ProviderAddress>();
  for (const { provider } of state?.instances() ?? []) stored.set(provider.text, provider);
  const program = await loadProgram(options, [...stored.values()]);
  if (!program.ok) return program;
  const run = new Run(options, program.value);
  run.report(program.diagnostics);
  return ok(run);
}

/** Does some work in a run, and ends its providers whatever happens. There is no result if it never began. */
export async function withRun<T>(
  options: RunOptions,
  state: State | undefined,
  work: (run: Run) => Promise<T>,
): Promise<{ result: T | undefined; diagnostics: readonly Diagnostic[] }> {
  const started = await startRun(options, state);
  if (!started.ok) return { result: undefined, diagnostics: inStableOrder(started.diagnostics) };
  try {
    return { result: await work(started.value), diagnostics: started.value.takeDiagnostics() };
  } finally {
    await started.value.close();
  }
}
