import type { LineOptions, Terminal } from "../terminal/terminal.ts";

/** The first message to the command's thread. */
export interface Start extends Pick<Terminal, "isTerminal" | "width"> {
  readonly argv: readonly string[];
}

export type FromCommand =
  | { readonly kind: "print" | "printError"; readonly text: string }
  | { readonly kind: "readLine"; readonly prompt: string; readonly options: LineOptions | undefined }
  | { readonly kind: "readAll" }
  | { readonly kind: "exit"; readonly status: number };

/** A line, all the input, or nothing if there is no more. */
export type Answer = string | Uint8Array | undefined;

export type ToCommand =
  | { readonly kind: "interrupt" }
  /** To the oldest question that has none. */
  | { readonly kind: "answer"; readonly answer: Answer }
  | { readonly kind: "unreadable"; readonly reason: string };
