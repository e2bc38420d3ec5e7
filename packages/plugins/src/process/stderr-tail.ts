const KEPT_BYTES = 64 * 1024;
const SHOWN_LINES = 20;

/** A provider's log lines can hold whole requests, secrets included, and they never explain a crash. */
const LOG_LINE = /^\{.*"@level"|\[(?:TRACE|DEBUG|INFO|WARN)\]/;
const GO_CRASH = /^(?:panic|fatal error): /;

/** The end of what a process has written to its standard error. */
export class StderrTail {
  #chunks: Buffer[] = [];
  #size = 0;
  #isCut = false;

  add(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#size += chunk.length;
    if (this.#size < 2 * KEPT_BYTES) return;
    this.#chunks = [Buffer.concat(this.#chunks).subarray(-KEPT_BYTES)];
    this.#size = KEPT_BYTES;
    this.#isCut = true;
  }

  /** A paragraph to end a message with, or nothing. */
  describe(): string {
    const whole = Buffer.concat(this.#chunks)
      .toString()
      .split(/\r?\n/)
      .slice(this.#isCut ? 1 : 0);
    const lines = whole.filter((line) => line.trim() !== "" && !LOG_LINE.test(line));
    // Go gives the reason first, and then more stack frames than anyone reads.
    const crash = lines.findIndex((line) => GO_CRASH.test(line));
    const shown = crash < 0 ? lines.slice(-SHOWN_LINES) : lines.slice(crash, crash + SHOWN_LINES);
    if (shown.length === 0) return "";
    return ` Its standard error ends with:\n\n${shown.map((line) => `  ${line.slice(0, 500)}`).join("\n")}`;
  }
}
