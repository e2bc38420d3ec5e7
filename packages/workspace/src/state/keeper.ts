import type { StateSession } from "@planwalk/backends";
import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import type { Recorder } from "@planwalk/engine/internal";
import type { JournalEntry, State } from "@planwalk/states";
import { anySignal, occasionalPause } from "../signals.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { GroupedWrites } from "./grouped-writes.ts";
import { storeOrRescue } from "./rescue.ts";

const LEAST_PAUSE_MILLISECONDS = 1000;
/** A snapshot costs time in proportion to the state, so the pause grows with it and an apply stays linear. */
const PAUSE_PER_WRITING_TIME = 10;

export interface Applied<S> {
  readonly state: S;
  readonly diagnostics: readonly Diagnostic[];
}

/** Keeps the state of one round safe: each change in the journal at once, and snapshots on a timer and at the end. */
export class StateKeeper<S> {
  readonly #workdir: Pick<Workdir, "dir" | "options">;
  readonly #session: StateSession<S>;
  readonly #halt = new AbortController();
  #pause = LEAST_PAUSE_MILLISECONDS;
  #latest: (() => S) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<unknown> = Promise.resolve();
  #failure: readonly Diagnostic[] = [];
  /** Providers in this process may never wait for anything, which would shut out Ctrl-C and the timer. */
  readonly #letEventsIn = occasionalPause();

  /** Aborts when the caller's signal does or a snapshot fails: what cannot be stored must not be created. */
  readonly signal: AbortSignal;

  constructor(workdir: Pick<Workdir, "dir" | "options">, session: StateSession<S>, signal: AbortSignal | undefined) {
    this.#workdir = workdir;
    this.#session = session;
    this.signal = anySignal(signal, this.#halt.signal);
  }

  /** For one apply by the engine. `whole` gives all that is to be stored, from the state that this apply changes. */
  recorder(whole: (live: State) => S, component?: string): Recorder {
    let writer: GroupedWrites<JournalEntry> | undefined;
    return {
      record: (entry, live) => {
        this.#latest = () => whole(live);
        writer ??= new GroupedWrites(this.#begin(), this.#record);
        const writes = writer;
        const placed = component === undefined ? entry : { ...entry, component };
        const turn = entry.kind === "start" ? this.#letEventsIn() : undefined;
        const written = turn ? turn.then(() => writes.add(placed)) : writes.add(placed);
        return mayLeaveUntracked(entry) ? written.then(() => this.#session.flushJournal()) : written;
      },
      flush: () => this.#session.flushJournal(),
    };
  }

  /** Stores the state that the apply ends with, or the latest one if a bug in the engine ends it. */
  async keep(applying: Promise<Applied<S>>): Promise<Applied<S>> {
    const { state, diagnostics } = await applying.catch(async (bug: unknown) => {
      await this.#finish(undefined);
      throw bug;
    });
    const all = [...diagnostics, ...(await this.#finish(state))];
    if (!hasErrors(all)) all.push(...(await this.#session.settle(({ settledBy }) => settledBy === "apply")));
    return { state, diagnostics: all };
  }

  async #finish(final: S | undefined): Promise<readonly Diagnostic[]> {
    clearTimeout(this.#timer);
    await this.#writing;
    const state = final ?? this.#latest?.();
    const problems = state ? await storeOrRescue(this.#workdir, this.#session, state) : [];
    if (hasErrors(problems)) return problems;
    const sequel = "\nThe apply was stopped for that, but the last write succeeded, so the state is whole.";
    const stoppedBy = this.#failure.map((failure) => ({ ...failure, detail: failure.detail + sequel }));
    return [...stoppedBy, ...problems, ...(await this.#session.endJournal())];
  }

  /** The journal must continue what the plan refreshed, moved and imported, so that is stored before any change. */
  #begin(): Promise<void> {
    return this.#inTurn(async () => {
      await this.#snapshot();
      if (this.#halt.signal.aborted) throw new Error(`${this.#session.name} cannot be written.`);
      await this.#session.beginJournal();
    });
  }

  readonly #record = (entries: readonly JournalEntry[]): void => {
    this.#session.record(...entries);
    if (entries.some(({ kind }) => kind === "result")) this.#timer ??= setTimeout(this.#onTimer, this.#pause);
  };

  readonly #onTimer = (): void => {
    this.#timer = undefined;
    void this.#inTurn(() => this.#snapshot());
  };

  #inTurn(write: () => Promise<void>): Promise<void> {
    const written = this.#writing.then(write);
    this.#writing = Promise.allSettled([written]);
    return written;
  }

  async #snapshot(): Promise<void> {
    if (!this.#latest || this.#halt.signal.aborted) return;
    const started = Date.now();
    this.#failure = await this.#session.save(this.#latest());
    if (hasErrors(this.#failure)) this.#halt.abort();
    this.#pause = Math.max(LEAST_PAUSE_MILLISECONDS, (Date.now() - started) * PAUSE_PER_WRITING_TIME);
  }
}

/** Only the journal could name such an object after a power cut. The built-in resource exists in the state alone. */
function mayLeaveUntracked(entry: JournalEntry): boolean {
  return entry.kind === "start" && entry.action === "create" && entry.address.resource.type !== "terraform_data";
}
