import type { Invocation } from "../command.ts";
import type { View } from "./view.ts";

const PIECE_LENGTH = 1 << 20;

/** In pieces, since the whole may be too long for a string. */
export function printState({ terminal }: Invocation, bytes: Uint8Array): void {
  const decoder = new TextDecoder();
  for (let start = 0; start < bytes.length; start += PIECE_LENGTH) {
    terminal.print(decoder.decode(bytes.subarray(start, start + PIECE_LENGTH), { stream: true }));
  }
}

export function showSettled(view: View, descriptions: readonly string[]): void {
  for (const description of descriptions) view.line(`Settled: ${description}`);
  if (descriptions.length === 0) view.line("There was nothing to settle.");
}
