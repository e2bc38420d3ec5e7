import type { StateSession } from "@planwalk/backends";
import { type Diagnostic, warning } from "@planwalk/diagnostics/internal";

const LEAST_PAUSE_MILLISECONDS = 1000;
/** Making a snapshot takes time in proportion to the state, so the pause grows with it and an apply stays linear. */
const PAUSE_PER_MAKING_TIME = 10;
const LONGEST_OUTAGE_MILLISECONDS = 60_000;

/** When the next snapshot is written. The store's own slowness does not count, since a machine can be lost with its journal. */
export class Pace {
  readonly diagnostics: readonly Diagnostic[] = [];
  readonly #least: number = LEAST_PAUSE_MILLISECONDS;
  #makingTime = 0;
  #outage: { readonly since: number; readonly retryAt: number } | undefined;

  /** `interval` is in seconds, as TF_STATE_PERSIST_INTERVAL has it. */
  constructor(interval = "") {
    if (/^\d{1,6}$/.test(interval)) this.#least = Math.max(this.#least, Number(interval) * 1000);
    else if (interval)
      this.diagnostics = [
        warning("Interval is not used", "TF_STATE_PERSIST_INTERVAL must be a whole number of seconds."),
      ];
  }

  /** Milliseconds from a change to its snapshot. */
  get pause(): number {
    return Math.max(this.#least, this.#makingTime * PAUSE_PER_MAKING_TIME, this.retryPause);
  }

  /** Milliseconds for which a store that has failed is still to be left alone. */
  get retryPause(): number {
    return Math.max(0, (this.#outage?.retryAt ?? 0) - Date.now());
  }

  /** Whether the last write failed in an outage that is still short. */
  get mayRetry(): boolean {
    return this.#outage !== undefined && Date.now() - this.#outage.since < LONGEST_OUTAGE_MILLISECONDS;
  }

  async save<S>(session: StateSession<S>, state: () => S): Promise<readonly Diagnostic[]> {
    const started = Date.now();
    const saving = session.save(state());
    this.#makingTime = Date.now() - started;
    const problems = await saving;
    const outage = problems.length > 0 ? session.outage : undefined;
    const since = this.#outage?.since ?? started;
    const wait = Math.max(LEAST_PAUSE_MILLISECONDS, (Date.now() - since) / 4, (outage?.waitSeconds ?? 0) * 1000);
    this.#outage = outage && { since, retryAt: Date.now() + wait };
    return problems;
  }

  /** For a write that nothing can go on without. An interruption ends the waiting. */
  async saveThroughOutage<S>(
    session: StateSession<S>,
    state: () => S,
    signal?: AbortSignal,
  ): Promise<readonly Diagnostic[]> {
    for (;;) {
      if (this.mayRetry) await sleep(this.retryPause, signal);
      const problems = await this.save(session, state);
      if (!this.mayRetry || signal?.aborted) return problems;
    }
  }
}

function sleep(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", wake);
  });
}
