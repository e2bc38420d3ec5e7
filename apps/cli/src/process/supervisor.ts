import type { Worker } from "node:worker_threads";
import { processTerminal } from "../terminal/process-terminal.ts";
import { describeCrash } from "./crash.ts";
import { prepareLastWords } from "./last-words.ts";
import type { Answer, FromCommand, Start, ToCommand } from "./messages.ts";
import { handleSignals } from "./signals.ts";

/**
 * Has `worker` run the command. This thread only keeps the terminal, so it can still hear
 * a signal while the command computes, and still speak when the command has run out of memory.
 */
export function supervise(worker: Worker): void {
  const terminal = processTerminal();
  const { isTerminal, width } = terminal;
  const send = (message: Start | ToCommand) => worker.postMessage(message);
  send({ argv: process.argv.slice(2), isTerminal, width });
  const interruption = new AbortController();

  function exit(status: number): void {
    process.exit(terminal.close() ? status : 1);
  }

  function reply(answering: Promise<Answer>): void {
    answering.then(
      (answer) => send({ kind: "answer", answer }),
      (thrown: Error) => send({ kind: "unreadable", reason: thrown.message }),
    );
  }

  handleSignals(terminal, {
    stop() {
      send({ kind: "interrupt" });
      interruption.abort();
    },
    endNow: () => exit(1),
  });

  prepareLastWords();

  // Only Node and libraries write to these, and nothing that a user can act on.
  for (const stream of [worker.stdout, worker.stderr])
    stream.on("data", (chunk: Buffer) => process.env.TF_LOG && terminal.printError(chunk.toString()));

  worker.on("message", (message: FromCommand) => {
    switch (message.kind) {
      case "print":
      case "printError":
        return terminal[message.kind](message.text);
      case "readLine":
        return reply(terminal.readLine(message.prompt, interruption.signal, message.options));
      case "readAll":
        return reply(terminal.readAll());
      case "exit":
        return exit(message.status);
    }
  });
  worker.on("error", (thrown) => terminal.printError(describeCrash(thrown, process.env)));
  worker.on("exit", () => exit(1));
}
