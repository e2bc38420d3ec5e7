import { closeSync, fstatSync } from "node:fs";
import { BufferedOutput, writeFully } from "./buffered-output.ts";
import type { LineReader } from "./line-reader.ts";
import type { Terminal } from "./terminal.ts";

/** Node's streams are loaded with `node:tty`, which a pipe or a file is spared. */
function isTerminalAt(descriptor: number): boolean {
  return fstatSync(descriptor).isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(descriptor);
}

/** Once the terminal has closed, every use of it fails, and there is no one left to tell. */
function outliveClosing(stream: NodeJS.EventEmitter): void {
  stream.on("error", () => {});
}

/** `close` gives false if output was lost. */
export function processTerminal(): Terminal & { close(): boolean } {
  const terminals = [0, 1, 2].filter(isTerminalAt);
  const isTerminal = { input: terminals.includes(0), output: terminals.includes(1), error: terminals.includes(2) };
  if (isTerminal.output) outliveClosing(process.stdout);
  if (isTerminal.error) outliveClosing(process.stderr);
  const output = new BufferedOutput((text) => (isTerminal.output ? process.stdout.write(text) : writeFully(1, text)));
  const errors = new BufferedOutput((text) => (isTerminal.error ? process.stderr.write(text) : writeFully(2, text)));
  let reader: LineReader | undefined;

  function printError(text: string): void {
    output.flush();
    errors.add(text);
    errors.flush();
  }

  return {
    isTerminal,
    width: isTerminal.output ? process.stdout.columns || undefined : undefined,
    print(text) {
      output.add(text);
      output.flush();
    },
    printError,
    async readLine(prompt, signal, options) {
      const { LineReader } = await import("./line-reader.ts");
      if (options?.fresh && isTerminal.input) {
        reader?.close();
        reader = undefined;
        await LineReader.dropTyped();
      }
      if (options?.hidden && isTerminal.input) {
        // A reader of its own, so that the line enters no history. The echo is off before the prompt invites typing.
        reader?.close();
        reader = undefined;
        const silent = new LineReader("hidden");
        output.add(prompt);
        output.flush();
        const line = await silent.next("", signal);
        silent.close();
        output.add("\n");
        return line;
      }
      const editing = isTerminal.input && isTerminal.output;
      if (!editing) output.add(prompt);
      output.flush();
      reader ??= new LineReader(editing ? "editing" : "plain");
      return reader.next(prompt, signal);
    },
    readAll: async () => Buffer.concat(await process.stdin.toArray()),
    close() {
      reader?.close();
      output.flush();
      // A reader that has seen enough, as `head` has, is no failure.
      const failure = output.failure?.code === "EPIPE" ? undefined : output.failure;
      if (failure) printError(`Error: Cannot write the output: ${failure.message}\n`);
      // At its exit Node restores each terminal's settings, and aborts over one that has closed.
      for (const descriptor of terminals) if (!isTerminalAt(descriptor)) closeSync(descriptor);
      return !failure;
    },
  };
}
