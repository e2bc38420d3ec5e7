import type { LongText } from "@planwalk/values";
import type { Terminal } from "./terminal.ts";

const PIECE_LENGTH = 1 << 20;

/** Bytes go in pieces, since the whole may be too long for a string. */
export function printLongText(terminal: Pick<Terminal, "print">, text: LongText): void {
  if (typeof text === "string") {
    terminal.print(text);
    return;
  }
  const decoder = new TextDecoder();
  for (let start = 0; start < text.length; start += PIECE_LENGTH) {
    terminal.print(decoder.decode(text.subarray(start, start + PIECE_LENGTH), { stream: true }));
  }
}
