import { join } from "node:path";
import { type ProviderSource, parseProviderSource } from "@planwalk/addrs/internal";
import { type Diagnostic, error, failed, hasErrors, type Outcome, ok } from "@planwalk/diagnostics";
import { asList, type Block, type Expression, evaluate, parseNative } from "@planwalk/hcl/internal";
import { compareStrings } from "@planwalk/values/internal";
import { decodeSource } from "../decode-source.ts";
import { readIfPresent } from "../folders.ts";

export const LOCK_FILE = ".terraform.lock.hcl";

export interface Lock {
  readonly source: ProviderSource;
  readonly version: string;
  /** Only a note for readers. Empty if there were none. */
  readonly constraints: string;
  readonly hashes: readonly string[];
}

export interface LockFile {
  /** The comment at the top, which is kept so that two tools do not rewrite each other's. */
  readonly heading: string;
  /** By source. */
  readonly locks: ReadonlyMap<string, Lock>;
}

/** A version becomes a folder's name, so nothing looser is taken from a file or a server. */
export const EXACT_VERSION = /^\d+\.\d+\.\d+(-[\w.-]+)?(\+[\w.-]+)?$/;

const HEADING = "# The provider versions and checksums that init chose. Keep this file in version control.\n";
const HASH = /^\w+:[\w+/=-]+$/;
const CONSTRAINTS = /^[\w\s.,+~<>=!-]*$/;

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

function readEntry({ labels: [label = ""], body, range }: Block, into: Diagnostic[]): Lock | undefined {
  const source = parseProviderSource(label);
  const { attributes, diagnostics } = body.read(ENTRY_SHAPE);
  into.push(...source.diagnostics.map((diagnostic) => ({ ...diagnostic, range })), ...diagnostics);

  function text(expression: Expression | undefined, form: RegExp, example: string): string {
    if (!expression) return "";
    const { value } = evaluate(expression);
    if (value.kind === "string" && form.test(value.value)) return value.value;
    into.push(error("Invalid lock file", `This must be a string such as "${example}".`, expression.range));
    return "";
  }

  const written = attributes.get("hashes")?.expression;
  const list = written ? asList(written) : [];
  if (!list) into.push(error("Invalid lock file", "The hashes must be a list of strings.", written?.range));
  const hashes = list?.map((item) => text(item, HASH, "h1:…")) ?? [];
  const version = text(attributes.get("version")?.expression, EXACT_VERSION, "1.2.3");
  const constraints = text(attributes.get("constraints")?.expression, CONSTRAINTS, ">= 1.2.0");
  return source.ok ? { source: source.value, version, constraints, hashes } : undefined;
}

/** Without the file there are no locks. */
export function readLockFile(dir: string): Outcome<LockFile> {
  const locks = new Map<string, Lock>();
  const bytes = readIfPresent(join(dir, LOCK_FILE));
  if (!bytes.ok || !bytes.value) return bytes.ok ? ok({ heading: HEADING, locks }) : bytes;
  const text = decodeSource(bytes.value);
  const parsed = parseNative({ name: LOCK_FILE, text });
  if (hasErrors(parsed.diagnostics)) return failed(parsed.diagnostics);

  const content = parsed.body.read(FILE_SHAPE);
  const diagnostics = [...content.diagnostics];
  for (const block of content.blocks.filter(({ type }) => type === "provider")) {
    const lock = readEntry(block, diagnostics);
    if (!lock) continue;
    const { text } = lock.source;
    if (locks.has(text)) diagnostics.push(error("Provider locked twice", `Keep one entry for ${text}.`, block.range));
    locks.set(text, lock);
  }
  const heading = /^(#.*\r?\n)+/.exec(text)?.[0].replaceAll("\r", "") ?? HEADING;
  return hasErrors(diagnostics) ? failed(diagnostics) : ok({ heading, locks });
}

/** The version that the lock file holds each provider to, by source. */
export function lockedVersions(dir: string): Outcome<Readonly<Record<string, string>>> {
  const file = readLockFile(dir);
  return file.ok ? ok(Object.fromEntries([...file.value.locks].map(([text, { version }]) => [text, version]))) : file;
}

function formatEntry({ source, version, constraints, hashes }: Lock): string {
  const lines = constraints
    ? [`version     = "${version}"`, `constraints = "${constraints}"`]
    : [`version = "${version}"`];
  if (hashes.length > 0) lines.push("hashes = [", ...[...new Set(hashes)].sort().map((hash) => `  "${hash}",`), "]");
  return `\nprovider "${source.text}" {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}

/** In Terraform's order and layout, so that either tool's change is a small difference. */
export function formatLockFile({ heading, locks }: LockFile): string {
  const sorted = [...locks.values()].sort(
    ({ source: a }, { source: b }) =>
      compareStrings(a.host, b.host) || compareStrings(a.namespace, b.namespace) || compareStrings(a.type, b.type),
  );
  return heading + sorted.map(formatEntry).join("");
}

/** Constraints do not count: a change in them alone is no reason to touch the file. */
export function isSameLock(a: Lock | undefined, b: Lock | undefined): boolean {
  return !!a && !!b && formatEntry({ ...a, constraints: "" }) === formatEntry({ ...b, constraints: "" });
}

/** The heading tells a later run which dialect the file is for. */
export function headingFor({ heading }: LockFile, title = "Terraform"): string {
  const own = title === "Terraform" ? HEADING : HEADING.replace("chose", `chose for ${title}`);
  return heading.replace(/ for \w+/, "") === HEADING ? own : heading;
}
