import * as fs from "node:fs";
import { type Codec, decodeText, isEncrypted } from "../codec.ts";

const CHUNK_LENGTH = 1 << 20;
const LINE_BREAK = 0x0a;

/** The lines of a file of any length. What follows the last line break is a record that a crash tore, or nothing. */
export function* wholeLinesOf(path: string): Generator<string> {
  const descriptor = fs.openSync(path, "r");
  try {
    let begun: Buffer[] = [];
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_LENGTH);
      let rest = chunk.subarray(0, fs.readSync(descriptor, chunk));
      if (rest.length === 0) return;
      for (let end = rest.indexOf(LINE_BREAK); end >= 0; end = rest.indexOf(LINE_BREAK)) {
        yield Buffer.concat([...begun, rest.subarray(0, end)]).toString();
        begun = [];
        rest = rest.subarray(end + 1);
      }
      begun.push(rest);
    }
  } finally {
    fs.closeSync(descriptor);
  }
}

/** Lines that are written together are encrypted together, as one line. */
export function encodeLines(codec: Codec, lines: string, lineage: string): string {
  const stored = codec.encode(lines, { lineage });
  return stored === lines ? lines : `${stored}\n`;
}

/** Throws if the first line cannot be decoded. A later one that cannot is given as damaged, so that it hides no other. */
export async function decodedLinesOf(path: string, codec: Codec): Promise<Iterable<string>> {
  const [first] = wholeLinesOf(path);
  if (first !== undefined) await codec.decode(first);
  if (first === undefined || !isEncrypted(first)) return wholeLinesOf(path);
  const lines: string[] = [];
  for (const line of wholeLinesOf(path)) {
    const decoded = await decodeText(codec, line).catch(() => ({ plain: "damaged\n" }));
    for (const each of String(decoded.plain).split("\n").slice(0, -1)) lines.push(each);
  }
  return lines;
}
