import { createInterface, type Interface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const DRAIN_MILLISECONDS = 50;

// Input that fails, as that of a closed terminal does, has ended.
process.stdin.on("error", () => {});

/** Lines of standard input. When editing, the usual keys and a history work. When hidden, nothing is echoed. */
export class LineReader {
  readonly #readline: Interface;
  readonly #lines: AsyncIterator<string>;
  readonly #editing: boolean;
  #isClosed = false;

  constructor(mode: "plain" | "editing" | "hidden") {
    const editing = mode === "editing";
    this.#editing = editing;
    this.#readline = createInterface({
      input: process.stdin,
      output: editing ? process.stdout : undefined,
      terminal: mode !== "plain",
    });
    // While editing, Ctrl-C arrives as a key and not as a signal.
    this.#readline.on("SIGINT", () => process.emit("SIGINT"));
    this.#readline.on("error", () => {});
    this.#readline.on("close", () => {
      this.#isClosed = true;
    });
    this.#lines = this.#readline[Symbol.asyncIterator]();
  }

  /** Node cannot flush a terminal's input, so this reads what is waiting there, an unfinished line too. */
  static async dropTyped(): Promise<void> {
    const drain = new LineReader("hidden");
    await sleep(DRAIN_MILLISECONDS);
    drain.close();
  }

  async next(prompt: string, signal: AbortSignal): Promise<string | undefined> {
    if (signal.aborted) return undefined;
    const close = () => this.close();
    signal.addEventListener("abort", close);
    this.#holdTerminal(true);
    if (this.#editing) {
      this.#readline.setPrompt(prompt);
      this.#readline.prompt();
    }
    const line = await this.#lines.next().catch(() => undefined);
    signal.removeEventListener("abort", close);
    if (line?.done === false) this.#holdTerminal(false);
    return line?.done === false ? line.value : undefined;
  }

  /** Between our questions, what is typed may be meant for a provider's credential helper. */
  #holdTerminal(isHeld: boolean): void {
    if (!process.stdin.isTTY || this.#isClosed) return;
    if (this.#readline.terminal) process.stdin.setRawMode(isHeld);
    this.#readline[isHeld ? "resume" : "pause"]();
  }

  close(): void {
    this.#readline.close();
  }
}
