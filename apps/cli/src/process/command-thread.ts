import type { MessagePort } from "node:worker_threads";
import { run } from "../run.ts";
import { BufferedOutput } from "../terminal/buffered-output.ts";
import type { Terminal } from "../terminal/terminal.ts";
import { describeCrash } from "./crash.ts";
import { goAheadOfHelperThreads } from "./helper-threads.ts";
import type { Answer, FromCommand, Start, ToCommand } from "./messages.ts";

/** Runs one command line. Its terminal and its interruption are at the other end of `port`, with the supervisor. */
export function serve(port: MessagePort, { argv, isTerminal, width }: Start): void {
  const send = (message: FromCommand) => port.postMessage(message);
  const output = new BufferedOutput((text) => send({ kind: "print", text }));
  const interruption = new AbortController();
  const questions: { resolve(answer: Answer): void; reject(failure: Error): void }[] = [];
  let status: number | undefined;

  function sendInOrder(message: FromCommand): void {
    output.flush();
    send(message);
  }

  function ask(question: FromCommand): Promise<Answer> {
    port.ref();
    sendInOrder(question);
    return new Promise((resolve, reject) => questions.push({ resolve, reject }));
  }

  const terminal: Terminal = {
    isTerminal,
    width,
    print: (text) => output.add(text),
    printError: (text) => sendInOrder({ kind: "printError", text }),
    async readLine(prompt, signal, options) {
      const line = signal.aborted ? undefined : await ask({ kind: "readLine", prompt, options });
      return typeof line === "string" ? line : undefined;
    },
    readAll: async () => Buffer.from((await ask({ kind: "readAll" })) ?? ""),
  };

  function onCrash(thrown: unknown): void {
    terminal.printError(describeCrash(thrown, process.env));
    status = 1;
    // A run that is still going gets the chance to store its state.
    interruption.abort();
  }

  port.on("message", (message: ToCommand) => {
    if (message.kind === "interrupt") interruption.abort();
    else if (message.kind === "answer") questions.shift()?.resolve(message.answer);
    else questions.shift()?.reject(Object.assign(new Error(message.reason), { syscall: "read" }));
    if (questions.length === 0) port.unref();
  });
  port.unref();
  goAheadOfHelperThreads();
  process.on("uncaughtException", onCrash);
  process.on("beforeExit", () => {
    if (status === undefined) onCrash(new Error("the command stopped before it had finished"));
    else sendInOrder({ kind: "exit", status });
  });

  run(argv, { dir: process.cwd(), env: process.env, terminal, signal: interruption.signal })
    .then((result) => {
      status ??= result;
    }, onCrash)
    .finally(() => output.flush());
}
