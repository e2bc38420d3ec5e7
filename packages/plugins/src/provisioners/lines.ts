import type { Readable } from "node:stream";

/** Output that never ends its line must not fill the memory. */
const LONGEST_LINE = 1 << 20;

/** Reports each line of a stream as it comes, the last one even without a line break. */
export function forEachLine(stream: Readable, onLine: (line: string) => void): void {
  let partial = "";
  const report = (line: string) => onLine(line.endsWith("\r") ? line.slice(0, -1) : line);
  const flush = () => {
    if (partial !== "") report(partial);
    partial = "";
  };
  stream.setEncoding("utf8");
  stream.on("end", flush);
  stream.on("data", (text: string) => {
    const lines = (partial + text).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines) report(line);
    if (partial.length > LONGEST_LINE) flush();
  });
}
