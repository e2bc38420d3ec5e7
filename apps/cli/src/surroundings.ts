import type { Terminal } from "./terminal/terminal.ts";

/** All that a command may use of the process. */
export interface Surroundings {
  readonly dir: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly terminal: Terminal;
  readonly signal: AbortSignal;
}
