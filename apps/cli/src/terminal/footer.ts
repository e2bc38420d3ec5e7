import type { Terminal } from "./terminal.ts";

const ERASE_LINE = "\r\x1b[K";

/** Prints whole lines above one that is rewritten in place. */
export class Footer implements Pick<Terminal, "print" | "printError"> {
  readonly #terminal: Pick<Terminal, "print" | "printError">;
  #text: string | undefined;

  constructor(terminal: Pick<Terminal, "print" | "printError">) {
    this.#terminal = terminal;
  }

  show(text: string | undefined): void {
    if (text !== this.#text) this.#terminal.print(ERASE_LINE + (text ?? ""));
    this.#text = text;
  }

  print(text: string): void {
    this.#terminal.print(this.#text === undefined ? text : ERASE_LINE + text + this.#text);
  }

  printError(text: string): void {
    this.show(undefined);
    this.#terminal.printError(text);
  }
}
