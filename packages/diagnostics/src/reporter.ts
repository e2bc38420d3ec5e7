import { type Diagnostic, error, hasErrors, inStableOrder } from "./diagnostic.ts";
import type { Outcome } from "./outcome.ts";

/** What a step gives after an error that has been reported. `undefined` only ever means that there is nothing. */
export const FAILED = false;
export type OrFailed<T> = T | typeof FAILED;

/** All the results, unless one has failed. */
export function allOf<T>(results: readonly OrFailed<T>[]): OrFailed<T[]> {
  return results.includes(FAILED) ? FAILED : (results as T[]);
}

interface Log {
  readonly diagnostics: Set<Diagnostic>;
  readonly signal: { readonly aborted: boolean } | undefined;
  hasErrors: boolean;
  isHalted: boolean;
}

/** Where the steps of one operation report, so that independent ones go on after an error and all are told at once. */
export class Reporter {
  #log: Log;
  #address: string | undefined;

  constructor(signal?: Log["signal"], log?: Log) {
    this.#log = log ?? { diagnostics: new Set(), signal, hasErrors: false, isHalted: false };
  }

  /** Reports to the same place, and names `address` in whatever names none. */
  about(address: string): Reporter {
    const inner = new Reporter(undefined, this.#log);
    inner.#address = address;
    return inner;
  }

  /** Tells whether they are free of errors. */
  report(diagnostics: readonly Diagnostic[]): boolean {
    if (diagnostics.length === 0) return true;
    const address = this.#address;
    for (const one of diagnostics) this.#log.diagnostics.add(one.address || !address ? one : { ...one, address });
    const isClean = !hasErrors(diagnostics);
    this.#log.hasErrors ||= !isClean;
    return isClean;
  }

  /** Reports an outcome's diagnostics, and gives its value. */
  take<T>(outcome: Outcome<T>): OrFailed<T> {
    return this.report(outcome.diagnostics) && outcome.ok ? outcome.value : FAILED;
  }

  fail(why: Diagnostic): typeof FAILED {
    this.report([why]);
    return FAILED;
  }

  /** Lets no more work start, after an error that makes the rest pointless or unsafe. */
  halt(why?: Diagnostic): typeof FAILED {
    this.#log.isHalted = true;
    if (why) this.#log.diagnostics.add(why);
    this.#log.hasErrors ||= why !== undefined;
    return FAILED;
  }

  /** Whether no new work may start. If that is because of the signal, asking reports it. */
  mustStop(): boolean {
    if (!this.#log.isHalted && this.#log.signal?.aborted)
      this.halt(error("Cancelled", "The run was stopped before it had finished."));
    return this.#log.isHalted;
  }

  get hasErrors(): boolean {
    return this.#log.hasErrors;
  }

  has(diagnostic: Diagnostic): boolean {
    return this.#log.diagnostics.has(diagnostic);
  }

  /** What has been reported so far, in a stable order. */
  get diagnostics(): Diagnostic[] {
    return inStableOrder([...this.#log.diagnostics]);
  }

  /** Hands that over, and forgets it. */
  drain(): Diagnostic[] {
    const reported = this.diagnostics;
    this.#log.diagnostics.clear();
    return reported;
  }
}
