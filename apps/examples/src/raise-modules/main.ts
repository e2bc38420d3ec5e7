import { isUtf8 } from "node:buffer";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { raiseModules } from "./raise.ts";

/** Hidden folders hold downloads and history, and a link may lead anywhere. */
function filesUnder(dir: string): string[] {
  return readdirSync(dir, { withFileTypes: true }).flatMap((entry) => {
    const path = join(dir, entry.name);
    if (entry.name.startsWith(".")) return [];
    return entry.isDirectory() ? filesUnder(path) : entry.isFile() && /\.tf(\.json)?$/.test(path) ? [path] : [];
  });
}

const [dir, module, version = ""] = process.argv.slice(2);
if (!dir || !module || !/^\d+\.\d+\.\d+$/.test(version)) {
  console.error("Usage: main.js FOLDER NAMESPACE/NAME/PROVIDER MAJOR.MINOR.PATCH");
  process.exit(2);
}
for (const name of filesUnder(dir)) {
  const bytes = readFileSync(name);
  if (!isUtf8(bytes)) {
    console.log(`${name} is left alone: it is not UTF-8`);
    continue;
  }
  const before = bytes.toString();
  const { text, notes } = raiseModules({ name, text: before }, module, version);
  if (text !== before) writeFileSync(name, text);
  for (const note of notes) console.log(note);
}
