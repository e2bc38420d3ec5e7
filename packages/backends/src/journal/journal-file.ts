import * as fs from "node:fs";
import { dirname } from "node:path";
import { hasCode, messageOf } from "@planwalk/diagnostics/internal";
import { formatJournalRecord, JOURNAL_HEADER, type JournalBase, type JournalRecord } from "@planwalk/states/internal";
import { type Codec, NO_ENCRYPTION } from "../codec.ts";
import { flushFolder, PRIVATE_MODE } from "../local/atomic-file.ts";
import { isStillAt } from "../local/file-lock.ts";
import { tryLock } from "../local/try-lock.ts";
import { encodeLines } from "./lines.ts";

/** Records that come together share a system call up to this length. */
const LONGEST_WRITE = 1 << 20;

/** A journal that this process has to itself. Its own lock keeps two runs apart where the state has none. */
export class JournalFile {
  readonly path: string;
  readonly #descriptor: number;
  #encode = (lines: string) => lines;
  #failure: Error | undefined;
  /** Nothing may follow a write that failed: it would be joined to half a record. */
  #isBroken = false;
  #isDirty = false;
  #isFlushQueued = false;
  #lastFlush: Promise<void> = Promise.resolve();

  static async create(path: string, base: JournalBase, codec: Codec = NO_ENCRYPTION): Promise<JournalFile> {
    fs.mkdirSync(dirname(path), { recursive: true });
    const journal = await JournalFile.#open(path, "wx").catch((thrown: unknown) => {
      if (!hasCode(thrown, "EEXIST")) throw thrown;
    });
    if (!journal) throw new Error(`Another apply is writing ${path}.`);
    flushFolder(dirname(path));
    journal.#encode = (lines) => encodeLines(codec, lines, base.lineage);
    journal.#write(JOURNAL_HEADER + formatJournalRecord(base));
    return journal;
  }

  /** Takes over the journal of a run that has ended. Nothing if that run is still going. */
  static claim(path: string): Promise<JournalFile | undefined> {
    return JournalFile.#open(path, "r+");
  }

  static async #open(path: string, flags: string): Promise<JournalFile | undefined> {
    const descriptor = fs.openSync(path, flags, PRIVATE_MODE);
    // Some platforms and file systems have no locks, and -lock=false must work there.
    let isOurs = true;
    try {
      isOurs = tryLock(descriptor) && isStillAt(path, descriptor);
    } catch {}
    if (isOurs) return new JournalFile(path, descriptor);
    fs.closeSync(descriptor);
    return undefined;
  }

  private constructor(path: string, descriptor: number) {
    this.path = path;
    this.#descriptor = descriptor;
  }

  /** Why a record could not be written or flushed, once one could not. */
  get failure(): Error | undefined {
    return this.#failure;
  }

  /** On return the records outlast this process, though not yet the machine. Check `failure` afterwards. */
  append(...records: readonly JournalRecord[]): void {
    let lines = "";
    for (const record of records) {
      try {
        lines += formatJournalRecord(record);
      } catch (thrown) {
        // The other records, and those of the calls still in flight, stand for real objects too.
        this.#fail(thrown);
      }
      if (lines.length < LONGEST_WRITE) continue;
      this.#write(lines);
      lines = "";
    }
    if (lines) this.#write(lines);
  }

  /** Resolves when all that has been appended is on the disk. Everyone who asks during one flush shares the next. */
  flush(): Promise<void> {
    if (this.#isDirty && !this.#isFlushQueued) {
      this.#isFlushQueued = true;
      this.#lastFlush = this.#lastFlush.then(() => this.#sync());
    }
    return this.#lastFlush;
  }

  async remove(): Promise<void> {
    try {
      // The name may be another run's by now, if someone deleted the file.
      if (isStillAt(this.path, this.#descriptor)) fs.unlinkSync(this.path);
    } finally {
      await this.close();
    }
  }

  /** Leaves the file for the next run. */
  async close(): Promise<void> {
    await this.flush();
    fs.closeSync(this.#descriptor);
  }

  #write(lines: string): void {
    if (this.#isBroken) return;
    this.#isDirty = true;
    try {
      const text = this.#encode(lines);
      const written = fs.writeSync(this.#descriptor, text);
      if (written < Buffer.byteLength(text)) fs.writeFileSync(this.#descriptor, Buffer.from(text).subarray(written));
    } catch (thrown) {
      this.#isBroken = true;
      this.#fail(thrown);
    }
  }

  #sync(): Promise<void> {
    this.#isFlushQueued = false;
    this.#isDirty = false;
    return new Promise((resolve) =>
      fs.fdatasync(this.#descriptor, (thrown) => {
        if (thrown) this.#fail(thrown);
        resolve();
      }),
    );
  }

  #fail(thrown: unknown): void {
    this.#failure ??= new Error(`Writing ${this.path} failed: ${messageOf(thrown)}`);
  }
}
