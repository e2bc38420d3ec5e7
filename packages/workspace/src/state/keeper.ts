import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type StateSession, writeFileAtomically } from "@planwalk/backends";
import { type Diagnostic, error, hasErrors } from "@planwalk/diagnostics";
import { formatStateFile, type State } from "@planwalk/states";
import { isSystemError } from "../job.ts";
import type { Site } from "../site/site.ts";

const LEAST_PAUSE_MILLISECONDS = 1000;
/** A snapshot costs time in proportion to the state, so the pause grows with it and an apply stays linear. */
const PAUSE_PER_WRITING_TIME = 10;

/** Stores the state while an apply runs, and at its end. */
export class StateKeeper {
  readonly #site: Site;
  readonly #session: StateSession;
  readonly #cancelled: AbortSignal | undefined;
  readonly #halt = new AbortController();
  #pause = LEAST_PAUSE_MILLISECONDS;
  #unsaved: State | undefined;
  #timer: NodeJS.Timeout | undefined;
  #writing: Promise<void> = Promise.resolve();
  #failure: readonly Diagnostic[] = [];

  /** Aborts when the caller's signal does or a snapshot fails: what cannot be recorded must not be created. */
  readonly signal: AbortSignal;

  constructor(site: Site, session: StateSession, signal: AbortSignal | undefined) {
    this.#site = site;
    this.#session = session;
    this.#cancelled = signal;
    this.signal = signal ? AbortSignal.any([signal, this.#halt.signal]) : this.#halt.signal;
    signal?.addEventListener("abort", this.#snapshot);
  }

  changed(state: State): void {
    this.#unsaved = state;
    // Whoever cancelled may be about to kill the process.
    this.#timer ??= setTimeout(this.#snapshot, this.#cancelled?.aborted ? 0 : this.#pause);
  }

  /** Without a final state, as after a bug in the engine, the latest one is stored. */
  async finish(final: State | undefined): Promise<readonly Diagnostic[]> {
    clearTimeout(this.#timer);
    this.#cancelled?.removeEventListener("abort", this.#snapshot);
    await this.#writing;
    const state = final ?? this.#unsaved;
    const problems = state ? await storeOrRescue(this.#site, this.#session, state) : [];
    if (hasErrors(problems)) return problems;
    const sequel = "\nThe apply was stopped for that, but the last write succeeded, so the state is whole.";
    return this.#failure.map((failure) => ({ ...failure, detail: failure.detail + sequel }));
  }

  readonly #snapshot = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writing = this.#writing.then(async () => {
      if (!this.#unsaved || this.#halt.signal.aborted) return;
      const started = Date.now();
      this.#failure = await this.#session.save(this.#unsaved);
      if (hasErrors(this.#failure)) this.#halt.abort();
      this.#pause = Math.max(LEAST_PAUSE_MILLISECONDS, (Date.now() - started) * PAUSE_PER_WRITING_TIME);
    });
  };
}

/** A state that its store refuses is the only record of real objects, so it goes to a file. */
export async function storeOrRescue(site: Site, session: StateSession, state: State): Promise<readonly Diagnostic[]> {
  const problems = await session.save(state);
  if (!hasErrors(problems)) return problems;
  const text = formatStateFile(session.successor(state));
  const refusals: string[] = [];
  for (const folder of site.options.files && !site.options.dir ? [undefined] : [site.dir, undefined]) {
    try {
      const path = unusedName(folder ?? fs.mkdtempSync(join(tmpdir(), "planwalk-")));
      writeFileAtomically(path, text);
      const detail = `The new state is in ${path}. Before any other apply, fix the cause and run:\n  planwalk state push ${shellWord(path)}`;
      return [...problems, error("The state was kept in a file", detail)];
    } catch (thrown) {
      if (!isSystemError(thrown)) throw thrown;
      refusals.push(` ${thrown.message}.`);
    }
  }
  const detail = `No file holds the new state, so the stored one lacks what this run changed.${refusals.join("")}`;
  return [...problems, error("The state could not be kept", detail)];
}

function unusedName(folder: string): string {
  for (let count = 1; ; count++) {
    const path = join(folder, count === 1 ? "errored.tfstate" : `errored-${count}.tfstate`);
    if (!fs.existsSync(path)) return path;
  }
}

function shellWord(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
