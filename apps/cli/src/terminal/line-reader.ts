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
    if (this.#editing) {
      this.#readline.setPrompt(prompt);
      this.#readline.prompt();
    }
    const line = await this.#lines.next().catch(() => undefined);
    signal.removeEventListener("abort", close);
    return line?.done === false ? line.value : undefined;
  }

  close(): void {
    this.#readline.close();
  }
}
