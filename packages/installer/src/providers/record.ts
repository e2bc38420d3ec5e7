import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { parseProviderSource } from "@planwalk/addrs";
import { error, failed, type Outcome, ok } from "@planwalk/diagnostics";
import { isJsonArray, isJsonObject, type Json, parseJson } from "@planwalk/values";
import { type Folders, fileFailure, readIfPresent } from "../folders.ts";
import type { InstalledProvider } from "./mirror.ts";

const FORMAT_VERSION = 1;

/** A file of our own, so that neither tool's `init` undoes the other's. */
function recordPath({ dir, dataDir }: Folders): string {
  return resolve(dir, dataDir, "planwalk-providers.json");
}

function readEntry(entry: Json): InstalledProvider | undefined {
  if (!isJsonObject(entry)) return undefined;
  const { version, executable } = entry;
  const source = typeof entry.source === "string" ? parseProviderSource(entry.source) : undefined;
  if (!source?.ok || typeof version !== "string" || typeof executable !== "string") return undefined;
  return { source: source.value, version, executable };
}

export function readRecord(folders: Folders): Outcome<readonly InstalledProvider[]> {
  const path = recordPath(folders);
  const bytes = readIfPresent(path);
  if (!bytes.ok || !bytes.value) return bytes.ok ? ok([]) : bytes;
  const json = parseJson(bytes.value.toString());
  const record = json.ok && isJsonObject(json.value) ? json.value : undefined;
  const entries = record?.formatVersion === FORMAT_VERSION ? record.providers : undefined;
  const providers = entries !== undefined && isJsonArray(entries) ? entries.map(readEntry) : undefined;
  if (providers?.every((provider) => provider !== undefined)) return ok(providers);
  const detail = `${path} is damaged, or comes from a newer Planwalk. Run "planwalk init" to write it again.`;
  return failed([error("Cannot read the list of providers", detail)]);
}

export async function writeRecord(folders: Folders, installed: readonly InstalledProvider[]): Promise<Outcome<void>> {
  const path = recordPath(folders);
  const draft = `${path}.${crypto.randomUUID()}`;
  const providers = installed.map(({ source, version, executable }) => ({ source: source.text, version, executable }));
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(draft, `${JSON.stringify({ formatVersion: FORMAT_VERSION, providers }, undefined, 2)}\n`);
    await rename(draft, path);
    return ok(undefined);
  } catch (thrown) {
    return fileFailure(`Cannot write ${path}`, thrown);
  }
}
