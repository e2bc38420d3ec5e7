import { TERRAFORM_VERSION } from "@planwalk/configs/internal";
import { type Diagnostic, error, failed, messageOf, type Outcome, ok, warning } from "@planwalk/diagnostics/internal";
import type { JournalBase, JournalEntry, State } from "@planwalk/states/internal";
import type { LongText } from "@planwalk/values";
import { type Codec, decodeText, NO_ENCRYPTION } from "./codec.ts";
import { digestOf } from "./digest.ts";
import { ROOT_MODULE_FORMAT, type StateFormat, type Versioned } from "./format.ts";
import { JournalFile } from "./journal/journal-file.ts";
import { recover, type Unrecovered } from "./journal/recovery.ts";
import type { Snapshot } from "./journal/replay.ts";
import { acquireLock, type LockRequest, type Release } from "./locking.ts";
import { type Outage, outageOf } from "./outage.ts";
import { backUpIn, longText, shortText, takesBytes, writeTo } from "./state-text.ts";
import type { StateStore } from "./store.ts";
import { ChangedMeanwhile, UnlockedWrites } from "./unlocked-writes.ts";
import { addTo, distinct, type UnsettledList, unsettledListOf } from "./unsettled/list.ts";
import { hasNewObject } from "./unsettled/new-objects.ts";
import { noticesOf } from "./unsettled/notices.ts";
import { OpenCalls } from "./unsettled/open-calls.ts";
import type { Unsettled } from "./unsettled/unsettled.ts";

/** How a session treats journals and their warnings. */
export interface SessionOptions {
  /** Where the journal is, for a store that names no place of its own. */
  readonly journalPath?: string;
  /** Other places where a crashed run may have left it. */
  readonly formerJournalPaths?: readonly string[];
  /** False to leave out the warnings about what is unsettled. */
  readonly warns?: boolean;
  /** Whether a journal that a crash left is stored and removed, or only looked through. By default, if locking. */
  readonly recovers?: boolean;
  /** How the state, its backup, its journal and its warnings are stored. By default in the clear. */
  readonly codec?: Codec;
  /** The version that a new snapshot names as its writer's. By default Terraform's. */
  readonly writerVersion?: string;
}

/** One run's use of a store, from lock to release. It keeps serial and lineage as Terraform does. */
export class StateSession<S = State> {
  readonly #store: StateStore;
  readonly #format: StateFormat<S>;
  readonly #release: Release | undefined;
  readonly #codec: Codec;
  /** Unset while opening, so that recovering a state does not change whose it is. */
  #writerVersion: string | undefined;
  #latest: Snapshot<S> | undefined;
  /** True while the store has the state under a fallback method. */
  #isOutdated = false;
  #list: UnsettledList;
  /** False while `#latest` has changes that are only in a journal. */
  #isStored = true;
  #opened: S | undefined;
  #hasBackedUp = false;
  #unlockedWrites: UnlockedWrites<S> | undefined;
  #isOvertaken = false;
  #outage: Outage | undefined;
  #journalPath: string | undefined;
  #journal: JournalFile | undefined;
  #formerJournalPaths: readonly string[] = [];
  #unsettled: readonly Unsettled[] = [];
  readonly #openCalls = new OpenCalls();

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
    const session = new StateSession(store, format, release.value, options);
    const loaded = await session.#load(options, options.recovers ?? lock !== undefined);
    session.#writerVersion = options.writerVersion ?? TERRAFORM_VERSION;
    return loaded.ok ? ok(session, loaded.diagnostics) : failed([...loaded.diagnostics, ...(await session.close())]);
  }

  private constructor(
    store: StateStore,
    format: StateFormat<S>,
    release: Release | undefined,
    options: SessionOptions,
  ) {
    this.#codec = options.codec ?? NO_ENCRYPTION;
    this.#list = unsettledListOf(store, undefined, this.#codec);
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

  /** Throws for a state that is too long for a string. */
  get text(): string | undefined {
    return shortText(this.longText);
  }

  get longText(): LongText | undefined {
    return this.#latest?.text;
  }

  /** False if `file` has changes that only a crashed run's journal holds. */
  get isStored(): boolean {
    return this.#isStored;
  }

  /** Whether a write was refused because another run had changed the state. */
  get isOvertaken(): boolean {
    return this.#isOvertaken;
  }

  /** Set if the last write failed in a way that may pass. */
  get outage(): Outage | undefined {
    return this.#outage;
  }

  /** Whether the next run could recover all that has been recorded. */
  get hasWholeJournal(): boolean {
    return this.#journal !== undefined && !this.#journal.failure;
  }

  /** What opening the session warned of, less what it has settled since. */
  get unsettled(): readonly Unsettled[] {
    return this.#unsettled;
  }

  /** The text that `save` would store. Throws for a state that is too long for a string. */
  textOf(state: S): string {
    return shortText(this.longTextOf(state));
  }

  longTextOf(state: S): LongText {
    return this.#format.format(this.#successor(state));
  }

  /** A state as a store would be given it, for a copy in a file. By default the latest. */
  copyOf(state?: S): LongText {
    if (state !== undefined) {
      const file = this.#successor(state);
      return this.#encoded({ file, text: this.#format.format(file) });
    }
    return this.#latest ? this.#encoded(this.#latest) : "";
  }

  /** An unchanged state is not written, so that saved plans made from it stay fresh. */
  async save(state: S): Promise<readonly Diagnostic[]> {
    if (!this.file || !this.#isStored || this.#isOutdated || !this.#format.same(this.file.state, state))
      return this.replace(this.#successor(state));
    return this.#store.writesElsewhere ? this.replace(this.file) : [];
  }

  /** Stores a file with the serial and lineage that it has. */
  async replace(file: Versioned<S>): Promise<readonly Diagnostic[]> {
    this.#outage = undefined;
    try {
      const expectedLength = takesBytes(this.#store) ? this.#latest?.text.length : undefined;
      const next = { file, text: this.#format.format(file, expectedLength) };
      const write = () => this.#write(next);
      await (this.#unlockedWrites?.guard(next.text, write) ?? write());
      return [];
    } catch (thrown) {
      this.#isOvertaken = thrown instanceof ChangedMeanwhile;
      this.#outage = outageOf(thrown);
      return [error("Cannot store the state", `Writing ${this.name} failed: ${messageOf(thrown)}`)];
    }
  }

  /** Leaves the store without a state, and the state in its backup. */
  async empty(): Promise<void> {
    if (this.#latest) await backUpIn(this.#store, this.#encoded(this.#latest));
    await this.#store.write("");
    this.#latest = undefined;
  }

  /** Starts a journal that continues the stored state, unless one is open or there is no place for one. */
  async beginJournal(): Promise<void> {
    if (this.#journal) return;
    await this.#unlockedWrites?.check().catch((thrown: unknown) => {
      throw new Error(`${this.name} cannot be written: ${messageOf(thrown)}`);
    });
    if (this.#journalPath === undefined) return;
    if (!this.#latest) throw new Error("A journal needs a stored state to continue.");
    this.#journal = await JournalFile.create(this.#journalPath, baseOf(this.#latest), this.#codec);
  }

  /** Throws if the entries could not be written. */
  record(...entries: readonly JournalEntry[]): void {
    for (const entry of entries) this.#openCalls.follow(entry);
    this.#journal?.append(...entries);
    if (this.#journal?.failure) throw this.#journal.failure;
  }

  /** Resolves when all that has been recorded would outlast a power cut. */
  async flushJournal(): Promise<void> {
    await this.#journal?.flush();
    if (this.#journal?.failure) throw this.#journal.failure;
  }

  /** To be called once a snapshot holds all that was recorded. A call without a result is unsettled from then on. */
  endJournal(): Promise<readonly Diagnostic[]> {
    return tidily("Cannot put the journal away", async () => {
      addTo(this.#list, this.#openCalls.take());
      const journal = this.#journal;
      this.#journal = undefined;
      await journal?.remove();
    });
  }

  /** Stores what a crashed run's journal holds and removes it, if the session was opened without that. */
  async recover(): Promise<readonly Diagnostic[]> {
    const known = this.#unsettled;
    const { diagnostics } = await this.#lookThroughJournals(true);
    return [...diagnostics, ...this.#notices(distinct([...known, ...this.#unsettled]).slice(known.length), false)];
  }

  /** Takes over what is unsettled about the state that this one is a copy of. */
  inherit(unsettled: readonly Unsettled[]): void {
    addTo(this.#list, unsettled);
  }

  /** Ends the warnings about those that are chosen. */
  async settle(isChosen: (one: Unsettled) => boolean): Promise<readonly Diagnostic[]> {
    if (!this.#unsettled.some(isChosen)) return [];
    return tidily("Cannot settle the warnings", async () => {
      this.#list.write(this.#list.read().filter((one) => !isChosen(one)));
      this.#unsettled = this.#unsettled.filter((one) => !isChosen(one));
    });
  }

  /** Settles each address at which this session has stored a new object. */
  async settleNewObjects(): Promise<readonly Diagnostic[]> {
    if (!this.file || this.#unsettled.length === 0) return [];
    return this.settle(hasNewObject(this.#format, this.#opened, this.file.state));
  }

  /** A journal that was not ended is left for the next run to recover. */
  async close(): Promise<readonly Diagnostic[]> {
    const journal = this.#journal;
    this.#journal = undefined;
    const untidy = await tidily("Cannot put the journal away", async () => {
      // The calls are in the journal, if there is one.
      if (this.#journalPath === undefined) addTo(this.#list, this.#openCalls.take());
      await journal?.close();
    });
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
      terraformVersion: this.#writerVersion ?? (this.file?.terraformVersion || TERRAFORM_VERSION),
      state: this.#format.clone(state),
    };
  }

  #notices(unsettled: readonly Unsettled[], mayBeRunning: boolean): readonly Diagnostic[] {
    return noticesOf(unsettled, { mayBeRunning, settleCommand: this.#format.settleCommand ?? "planwalk state settle" });
  }

  #encoded({ file, text }: Snapshot<S>): LongText {
    return this.#codec.encode(text, file);
  }

  async #write(next: Snapshot<S>): Promise<void> {
    // First, since a crash may come at any moment after the store has it.
    this.#journal?.append(baseOf(next));
    await this.#journal?.flush();
    if (this.#latest && !this.#hasBackedUp) await backUpIn(this.#store, this.#encoded(this.#latest));
    this.#hasBackedUp = true;
    await writeTo(this.#store, this.#encoded(next));
    this.#isOutdated = false;
    this.#latest = next;
    this.#isStored = true;
  }

  async #load(
    { journalPath, formerJournalPaths = [], warns = true }: SessionOptions,
    recovers: boolean,
  ): Promise<Outcome<void>> {
    const store = this.#store;
    let text: LongText | undefined;
    try {
      const stored = await longText(store.read());
      const decoded = stored ? await decodeText(this.#codec, stored) : undefined;
      text = decoded?.plain;
      this.#isOutdated = decoded?.isOutdated ?? false;
      this.#journalPath = store.journalPath ? store.journalPath() : journalPath;
      this.#list = unsettledListOf(store, this.#journalPath, this.#codec);
    } catch (thrown) {
      return failed([error("Cannot read the state", `Reading ${this.name} failed: ${messageOf(thrown)}`)]);
    }
    // Taking the local lock leaves an empty file, in Terraform too.
    const file = text ? this.#format.parse({ name: this.name, text }) : ok(undefined);
    if (!file.ok) return file;
    if (file.value && text) this.#latest = { file: file.value, text };
    if (!this.#release && !store.writesElsewhere)
      this.#unlockedWrites = new UnlockedWrites(store, this.#format, this.#codec, text);
    this.#formerJournalPaths = formerJournalPaths;

    const looked = await this.#lookThroughJournals(recovers);
    this.#opened = this.file?.state;
    const notices = this.#notices(warns ? this.#unsettled : [], looked.ok && looked.value.isAnyLeft);
    const diagnostics = [...file.diagnostics, ...looked.diagnostics, ...notices];
    return looked.ok ? ok(undefined, diagnostics) : failed(diagnostics);
  }

  async #lookThroughJournals(recovers: boolean): Promise<Outcome<{ readonly isAnyLeft: boolean }>> {
    const request = {
      format: this.#format,
      codec: this.#codec,
      unsettled: this.#list,
      save: recovers ? this.save.bind(this) : undefined,
    };
    const diagnostics: Diagnostic[] = [];
    const left: Unrecovered<S>[] = [];
    // A failure is told by the read that follows.
    await this.#list.unlock?.(recovers).catch(() => {});
    for (const path of this.#journalPath === undefined ? [] : [...this.#formerJournalPaths, this.#journalPath]) {
      const outcome = await recover({ ...request, path, snapshot: this.#latest });
      diagnostics.push(...outcome.diagnostics);
      if (!outcome.ok) return failed(diagnostics);
      if (outcome.value) left.push(outcome.value);
      if (outcome.value?.state !== undefined) this.#show(outcome.value.state);
    }
    this.#unsettled = left.flatMap(({ unsettled }) => unsettled);
    const unreadable = await tidily("Objects may exist outside the state", async () => {
      this.#unsettled = distinct([...this.#list.read(), ...this.#unsettled]);
    });
    return ok({ isAnyLeft: left.length > 0 }, [...diagnostics, ...unreadable]);
  }

  /** The serial stays, so a plan made from this view is stale as soon as the changes are stored. */
  #show(state: S): void {
    if (!this.file) return;
    const view = { ...this.file, state };
    this.#latest = { file: view, text: this.#format.format(view) };
    this.#isStored = false;
  }
}

function baseOf<S>({ file, text }: Snapshot<S>): JournalBase {
  return { kind: "base", lineage: file.lineage, serial: file.serial, digest: digestOf(text) };
}

/** For work whose failure loses nothing: a file stays behind, and the next run finds it. */
async function tidily(summary: string, work: () => Promise<void>): Promise<readonly Diagnostic[]> {
  try {
    await work();
    return [];
  } catch (thrown) {
    return [warning(summary, messageOf(thrown))];
  }
}
