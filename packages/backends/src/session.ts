import { TERRAFORM_VERSION } from "@planwalk/configs";
import { type Diagnostic, error, failed, type Outcome, ok, warning } from "@planwalk/diagnostics";
import type { JournalEntry, State } from "@planwalk/states";
import { digestOf } from "./digest.ts";
import { messageOf } from "./failure.ts";
import { ROOT_MODULE_FORMAT, type StateFormat, type Versioned } from "./format.ts";
import { JournalFile } from "./journal/journal-file.ts";
import { recover } from "./journal/recovery.ts";
import type { Snapshot } from "./journal/replay.ts";
import { acquireLock, type LockRequest, type Release } from "./locking.ts";
import type { StateStore } from "./store.ts";

export interface SessionOptions {
  /** Where the journal is, for a store that names no place of its own. */
  readonly journalPath?: string;
  /** Whether a journal that a crash left is stored and removed, or only looked through. By default, if locking. */
  readonly recovers?: boolean;
}

/** One run's use of a store, from lock to release. It keeps serial and lineage as Terraform does. */
export class StateSession<S = State> {
  readonly #store: StateStore;
  readonly #format: StateFormat<S>;
  readonly #release: Release | undefined;
  #latest: Snapshot<S> | undefined;
  #hasBackedUp = false;
  #journalPath: string | undefined;
  #journal: JournalFile | undefined;
  #spentJournal: JournalFile | undefined;

  /** Reads a root module's state, under a lock if one is asked for. One that cannot be read is left as it is. */
  static open(store: StateStore, lock?: LockRequest, options?: SessionOptions): Promise<Outcome<StateSession>> {
    return StateSession.openAs(ROOT_MODULE_FORMAT, store, lock, options);
  }

  static async openAs<S>(
    format: StateFormat<S>,
    store: StateStore,
    lock?: LockRequest,
    options: SessionOptions = {},
  ): Promise<Outcome<StateSession<S>>> {
    const release = lock ? await acquireLock(store, lock) : ok(undefined);
    if (!release.ok) return release;
    const session = new StateSession(store, format, release.value);
    const loaded = await session.#load(options.journalPath, options.recovers ?? lock !== undefined);
    return loaded.ok ? ok(session, loaded.diagnostics) : failed([...loaded.diagnostics, ...(await session.close())]);
  }

  private constructor(store: StateStore, format: StateFormat<S>, release: Release | undefined) {
    this.#store = store;
    this.#format = format;
    this.#release = release;
  }

  get name(): string {
    return this.#store.name ?? "the state";
  }

  /** What the store holds, with its journal applied. Clone its state before changing it. */
  get file(): Versioned<S> | undefined {
    return this.#latest?.file;
  }

  get pushCommand(): string {
    return this.#format.pushCommand ?? "planwalk state push";
  }

  get text(): string | undefined {
    return this.#latest?.text;
  }

  /** Whether the next run could recover all that has been recorded. */
  get hasWholeJournal(): boolean {
    return this.#journal !== undefined && !this.#journal.failure;
  }

  /** The text that `save` would store. */
  textOf(state: S): string {
    return this.#format.format(this.#successor(state));
  }

  /** An unchanged state is not written, so that saved plans made from it stay fresh. */
  async save(state: S): Promise<readonly Diagnostic[]> {
    if (!this.file || !this.#format.same(this.file.state, state)) return this.replace(this.#successor(state));
    return this.#store.writesElsewhere ? this.replace(this.file) : [];
  }

  /** Stores a file with the serial and lineage that it has. */
  async replace(file: Versioned<S>): Promise<readonly Diagnostic[]> {
    const text = this.#format.format(file);
    const base = { kind: "base", lineage: file.lineage, serial: file.serial } as const;
    // After a crash during the write, only the content tells this snapshot from another writer's of the same serial.
    this.#journal?.append({ ...base, digest: digestOf(text) });
    try {
      if (this.#latest && !this.#hasBackedUp) await this.#store.backUp?.(this.#latest.text);
      this.#hasBackedUp = true;
      await this.#store.write(text);
    } catch (thrown) {
      return [error("Cannot store the state", `Writing ${this.name} failed: ${messageOf(thrown)}`)];
    }
    this.#journal?.append(base);
    this.#latest = { file, text };
    return [];
  }

  /** Starts a journal that continues the stored state, unless one is open or there is no place for one. */
  async beginJournal(): Promise<void> {
    if (this.#journal || this.#journalPath === undefined) return;
    if (!this.file) throw new Error("A journal needs a stored state to continue.");
    await this.#removeSpentJournal();
    const { lineage, serial } = this.file;
    this.#journal = await JournalFile.create(this.#journalPath, { kind: "base", lineage, serial });
  }

  /** Throws if the entries could not be written. */
  record(...entries: readonly JournalEntry[]): void {
    this.#journal?.append(...entries);
    if (this.#journal?.failure) throw this.#journal.failure;
  }

  /** Settles when all that has been recorded would outlast a power cut. */
  async flushJournal(): Promise<void> {
    await this.#journal?.flush();
    if (this.#journal?.failure) throw this.#journal.failure;
  }

  /** To be called once a snapshot holds all that was recorded. */
  async endJournal(): Promise<readonly Diagnostic[]> {
    const journal = this.#journal;
    this.#journal = undefined;
    return tidily(async () => journal?.remove());
  }

  /** A journal that was not ended is left for the next run to recover. */
  async close(): Promise<readonly Diagnostic[]> {
    const journal = this.#journal;
    this.#journal = undefined;
    const untidy = await tidily(() => journal?.close() ?? this.#removeSpentJournal());
    try {
      await this.#release?.();
      return untidy;
    } catch (thrown) {
      return [...untidy, error("Cannot unlock the state", `Unlocking ${this.name} failed: ${messageOf(thrown)}`)];
    }
  }

  #successor(state: S): Versioned<S> {
    return {
      lineage: this.file?.lineage || globalThis.crypto.randomUUID(),
      serial: (this.file?.serial ?? 0) + 1,
      terraformVersion: TERRAFORM_VERSION,
      state: this.#format.clone(state),
    };
  }

  async #load(journalPath: string | undefined, recovers: boolean): Promise<Outcome<void>> {
    let text: string | undefined;
    try {
      text = await this.#store.read();
      this.#journalPath = this.#store.journalPath ? this.#store.journalPath() : journalPath;
    } catch (thrown) {
      return failed([error("Cannot read the state", `Reading ${this.name} failed: ${messageOf(thrown)}`)]);
    }
    // Taking the local lock leaves an empty file, in Terraform too.
    const file = text ? this.#format.parse({ name: this.name, text }) : ok(undefined);
    if (!file.ok) return file;
    if (file.value && text) this.#latest = { file: file.value, text };
    if (this.#journalPath === undefined) return ok(undefined, file.diagnostics);

    const save = recovers ? (state: S) => this.save(state) : undefined;
    const recovery = await recover({ path: this.#journalPath, format: this.#format, snapshot: this.#latest, save });
    if (!recovery.ok) return recovery;
    const { spent, unsaved } = recovery.value;
    this.#spentJournal = spent;
    if (unsaved !== undefined && this.file) {
      // The serial stays, so a plan made from this view is stale as soon as the changes are stored.
      const view = { ...this.file, state: unsaved };
      this.#latest = { file: view, text: this.#format.format(view) };
    }
    return ok(undefined, [...file.diagnostics, ...recovery.diagnostics]);
  }

  async #removeSpentJournal(): Promise<void> {
    const spent = this.#spentJournal;
    this.#spentJournal = undefined;
    await spent?.remove();
  }
}

/** A journal that stays behind loses nothing: the next run finds that the state covers it. */
async function tidily(work: () => Promise<void>): Promise<readonly Diagnostic[]> {
  try {
    await work();
    return [];
  } catch (thrown) {
    return [warning("Cannot put the journal away", messageOf(thrown))];
  }
}
