import { describeCrash } from "./crash.ts";
import { run } from "./run.ts";
import { processTerminal } from "./terminal/process-terminal.ts";

const terminal = processTerminal();
const interruption = new AbortController();

function onSignal(): void {
  if (interruption.signal.aborted) {
    terminal.printError("Interrupted again: ending now. The next command recovers all that had finished.\n");
    process.exit(1);
  }
  terminal.printError("\nInterrupted: no new work will start. Interrupt again to end at once.\n");
  interruption.abort();
}

function onCrash(thrown: unknown): void {
  terminal.printError(describeCrash(thrown, process.env));
  process.exitCode = 1;
  // A run that is still going gets the chance to store its state.
  interruption.abort();
}

for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, onSignal);
process.on("uncaughtException", onCrash);
process.on("beforeExit", () => {
  if (process.exitCode === undefined) onCrash(new Error("the command stopped before it had finished"));
  // Nothing is left to do, and Node would spend a while on taking its heap apart.
  else process.exit();
});

run(process.argv.slice(2), { dir: process.cwd(), env: process.env, terminal, signal: interruption.signal })
  .then((status) => {
    process.exitCode ??= status;
  }, onCrash)
  .finally(() => {
    if (!terminal.close()) process.exitCode = 1;
  });
