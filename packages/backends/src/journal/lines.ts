import * as fs from "node:fs";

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
