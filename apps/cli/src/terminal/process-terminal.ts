import { fstatSync } from "node:fs";
import { BufferedOutput, writeFully } from "./buffered-output.ts";
import type { LineReader } from "./line-reader.ts";
import type { Terminal } from "./terminal.ts";

/** Node builds a stream when it is first named, which a pipe or a file is spared. */
function isTerminalAt(descriptor: number, stream: () => { readonly isTTY?: boolean }): boolean {
  return fstatSync(descriptor).isCharacterDevice() && stream().isTTY === true;
}

/** `close` gives false if output was lost. */
export function processTerminal(): Terminal & { close(): boolean } {
  const isTerminal = {
    get input() {
      return isTerminalAt(0, () => process.stdin);
    },
    output: isTerminalAt(1, () => process.stdout),
    error: isTerminalAt(2, () => process.stderr),
  };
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
    print: (text) => output.add(text),
    printError,
    async readLine(prompt, signal, options) {
      const { LineReader } = await import("./line-reader.ts");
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
      if (!output.failure || output.failure.code === "EPIPE") return true;
      printError(`Error: Cannot write the output: ${output.failure.message}\n`);
      return false;
    },
  };
}
