import { writeSync } from "node:fs";

const FULL_LENGTH = 1 << 16;
const FLUSH_MILLISECONDS = 20;

/** Gathers small writes, since a system call for each of 100,000 lines would cost more than planning them. */
export class BufferedOutput {
  readonly #write: (text: string) => void;
  #pending = "";
  #timer: NodeJS.Timeout | undefined;
  /** After a failure the rest is dropped and the run goes on, so that no apply is cut short by its log. */
  failure: NodeJS.ErrnoException | undefined;

  constructor(write: (text: string) => void) {
    this.#write = write;
  }

  add(text: string): void {
    this.#pending += text;
    if (this.#pending.length >= FULL_LENGTH) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), FLUSH_MILLISECONDS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const text = this.#pending;
    this.#pending = "";
    try {
      if (text && !this.failure) this.#write(text);
    } catch (thrown) {
      this.failure = thrown instanceof Error ? thrown : new Error(String(thrown));
    }
  }
}

/** Straight to the descriptor: it spares loading Node's streams, and nothing is left unwritten at an exit. */
export function writeFully(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let written = 0; written < bytes.length; ) {
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (thrown) {
      if (!(thrown instanceof Error && "code" in thrown && thrown.code === "EAGAIN")) throw thrown;
      // A pipe that does not block is full until its reader catches up.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}
