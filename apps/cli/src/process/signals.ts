import type { Terminal } from "../terminal/terminal.ts";

const INTERRUPTS = ["SIGINT", "SIGTERM"] as const;

interface Reactions {
  /** Start no new work, store the state and end. It may be asked for more than once. */
  stop(): void;
  endNow(): void;
}

export function handleSignals(terminal: Terminal, { stop, endNow }: Reactions): void {
  let wasInterrupted = false;
  function onInterrupt(): void {
    if (wasInterrupted) {
      // Should even ending wait, on a disk that does not answer, a third signal kills.
      for (const signal of INTERRUPTS) process.off(signal, onInterrupt);
      terminal.printError("Interrupted again: ending now. The next command recovers all that had finished.\n");
      endNow();
      return;
    }
    wasInterrupted = true;
    stop();
    terminal.printError("\nInterrupted: no new work will start. Interrupt again to end at once.\n");
  }
  for (const signal of INTERRUPTS) process.on(signal, onInterrupt);

  // One closing sends several hang-ups, so they never count as a second signal. Node forgets at its start that `nohup`
  // had it ignore them, but what `nohup` also does is take the output away from the terminal.
  const isWatched = terminal.isTerminal.output || terminal.isTerminal.error;
  process.on("SIGHUP", () => isWatched && stop());
}
