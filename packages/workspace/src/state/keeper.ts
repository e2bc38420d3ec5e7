import type { StateSession } from "@planwalk/backends";
import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import type { Recorder } from "@planwalk/engine/internal";
import type { JournalEntry, State } from "@planwalk/states";
import { occasionalPause } from "../signals.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { GroupedWrites } from "./grouped-writes.ts";
import { Pace } from "./pace.ts";
import { storeOrRescue } from "./rescue.ts";

export interface Applied<S> {
  readonly state: S;
  readonly diagnostics: readonly Diagnostic[];
}

/** Keeps the state of one round safe: each change in the journal at once, and snapshots on a timer and at the end. */
export class StateKeeper<S> {
  readonly #workdir: Pick<Workdir, "dir" | "env" | "options">;
  readonly #session: StateSession<S>;
  readonly #pace: Pace;
  #latest: (() => S) | undefined;
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<unknown> = Promise.resolve();
  /** Of a snapshot that was given up. What cannot be stored must not be created, but no call in flight is cancelled. */
  #failure: readonly Diagnostic[] = [];
  #hasRefusedChange = false;
  /** Providers in this process may never wait for anything, which would shut out Ctrl-C and the timer. */
  readonly #letEventsIn = occasionalPause();

  /** The caller's. */
  readonly signal: AbortSignal | undefined;

  constructor(
    workdir: Pick<Workdir, "dir" | "env" | "options">,
    session: StateSession<S>,
    signal: AbortSignal | undefined,
  ) {
    this.#workdir = workdir;
    this.#session = session;
    this.#pace = new Pace(workdir.env.TF_STATE_PERSIST_INTERVAL);
    this.signal = signal;
  }

  /**
   * For one apply by the engine. `whole` gives all that is to be stored, from the state that this apply changes. `isIn`
   * tells whether a snapshot already has what this apply starts from.
   */
  recorder(whole: (live: State) => S, component?: string, isIn?: (snapshot: S) => boolean): Recorder {
    let writer: GroupedWrites<JournalEntry> | undefined;
    return {
      record: (entry, live) => {
        this.#latest = () => whole(live);
        if (entry.kind === "start") this.#refuseAfterFailure();
        writer ??= new GroupedWrites(this.#begin(isIn), this.#record);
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
    const all = [...this.#pace.diagnostics, ...diagnostics, ...(await this.#finish(state))];
    if (!hasErrors(all)) all.push(...(await this.#session.settle(({ settledBy }) => settledBy === "apply")));
    return { state, diagnostics: all };
  }

  async #finish(final: S | undefined): Promise<readonly Diagnostic[]> {
    clearTimeout(this.#timer);
    await this.#writing;
    // A snapshot that has just failed sets it again.
    clearTimeout(this.#timer);
    const state = final ?? this.#latest?.();
    const save = (whole: S) => this.#pace.saveThroughOutage(this.#session, () => whole, this.signal);
    const problems = state ? await storeOrRescue(this.#workdir, this.#session, state, save) : [];
    if (hasErrors(problems)) return problems;
    const sequel = "\nThe apply was stopped for that, but the last write succeeded, so the state is whole.";
    const stoppedBy = (this.#hasRefusedChange ? this.#failure : []).map((failure) => ({
      ...failure,
      detail: failure.detail + sequel,
    }));
    return [...stoppedBy, ...problems, ...(await this.#session.endJournal())];
  }

  /** The journal must continue what the plan refreshed, moved and imported, so that is stored before any change. */
  #begin(isIn: ((snapshot: S) => boolean) | undefined): Promise<void> {
    return this.#inTurn(async () => {
      const { file } = this.#session;
      const isStored = file !== undefined && isIn?.(file.state);
      if (this.#latest && !isStored && !hasErrors(this.#failure))
        this.#failure = await this.#pace.saveThroughOutage(this.#session, this.#latest, this.signal);
      this.#refuseAfterFailure();
      await this.#session.beginJournal();
    });
  }

  #refuseAfterFailure(): void {
    if (!hasErrors(this.#failure)) return;
    this.#hasRefusedChange = true;
    throw new Error(`${this.#session.name} cannot be written.`);
  }

  readonly #record = (entries: readonly JournalEntry[]): void => {
    this.#session.record(...entries);
    if (entries.some(({ kind }) => kind === "result")) this.#timer ??= setTimeout(this.#onTimer, this.#pace.pause);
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
    if (!this.#latest || hasErrors(this.#failure)) return;
    // This one may have been waiting for its turn while the store asked to be left alone.
    if (this.#pace.retryPause === 0) {
      const problems = await this.#pace.save(this.#session, this.#latest);
      // An outage can be ridden out only while the journal has all that the store lacks.
      if (!this.#pace.mayRetry || !this.#session.hasWholeJournal) {
        this.#failure = problems;
        return;
      }
    }
    this.#timer ??= setTimeout(this.#onTimer, this.#pace.retryPause);
  }
}

/** Only the journal could name such an object after a power cut. The built-in resource exists in the state alone. */
function mayLeaveUntracked(entry: JournalEntry): boolean {
  return entry.kind === "start" && entry.action === "create" && entry.address.resource.type !== "terraform_data";
}
