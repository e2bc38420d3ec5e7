import { run } from "../run.ts";
import { processTerminal } from "../terminal/process-terminal.ts";
import { describeCrash } from "./crash.ts";

export { serve } from "./command-thread.ts";

/** For a command that is over at once and touches no state, and so needs no supervisor. */
export async function runBriefly(): Promise<void> {
  const terminal = processTerminal();
  const surroundings = { dir: process.cwd(), env: process.env, terminal, signal: new AbortController().signal };
  const status = await run(process.argv.slice(2), surroundings).catch((thrown: unknown) => {
    terminal.printError(describeCrash(thrown, process.env));
    return 1;
  });
  process.exit(terminal.close() ? status : 1);
}
