import { join } from "node:path";
import { type ProviderSource, parseProviderSource } from "@planwalk/addrs";
import { type Diagnostic, error, failed, hasErrors, type Outcome, ok, type Range } from "@planwalk/diagnostics";
import { type Block, evaluate, parseNative } from "@planwalk/hcl";
import { readIfPresent } from "../folders.ts";
import { decodeSource } from "../modules/decode.ts";

export const LOCK_FILE = ".terraform.lock.hcl";

export interface LockedProvider {
  readonly source: ProviderSource;
  readonly version: string;
  readonly range: Range;
}

const FILE_SHAPE = {
  attributes: [],
  blocks: [
    { type: "provider", labels: ["source"] },
    { type: "module", labels: ["path"] },
  ],
};
const ENTRY_SHAPE = {
  attributes: [{ name: "version", required: true }, { name: "constraints" }, { name: "hashes" }],
  blocks: [],
};

function readEntry({ labels: [label = ""], body, range }: Block, into: Diagnostic[]): LockedProvider | undefined {
  const source = parseProviderSource(label);
  const content = body.read(ENTRY_SHAPE);
  into.push(...source.diagnostics.map((diagnostic) => ({ ...diagnostic, range })), ...content.diagnostics);
  const written = content.attributes.get("version")?.expression;
  if (!source.ok || !written) return undefined;
  const { value } = evaluate(written);
  if (value.kind === "string") return { source: source.value, version: value.value, range };
  into.push(error("Invalid version in the lock file", 'A version is a string such as "1.2.3".', written.range));
  return undefined;
}

/** The versions that the lock file holds the project to, by source. There are none without the file. */
export function readLockFile(dir: string): Outcome<ReadonlyMap<string, LockedProvider>> {
  const locked = new Map<string, LockedProvider>();
  const bytes = readIfPresent(join(dir, LOCK_FILE));
  if (!bytes.ok || !bytes.value) return bytes.ok ? ok(locked) : bytes;
  const parsed = parseNative({ name: LOCK_FILE, text: decodeSource(bytes.value) });
  if (hasErrors(parsed.diagnostics)) return failed(parsed.diagnostics);

  const content = parsed.body.read(FILE_SHAPE);
  const diagnostics = [...content.diagnostics];
  for (const block of content.blocks.filter(({ type }) => type === "provider")) {
    const entry = readEntry(block, diagnostics);
    if (!entry) continue;
    const { text } = entry.source;
    if (locked.has(text)) diagnostics.push(error("Provider locked twice", `Keep one entry for ${text}.`, entry.range));
    locked.set(text, entry);
  }
  return hasErrors(diagnostics) ? failed(diagnostics) : ok(locked);
}
