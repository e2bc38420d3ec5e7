import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Outcome, ok } from "@planwalk/diagnostics";
import type { Folders } from "../folders.ts";
import { readLockFile } from "./lock-file.ts";
import { type InstalledProvider, providersIn } from "./mirror.ts";
import { readRecord } from "./record.ts";

/** Where Terraform's own `init` puts providers. */
export function terraformProviderDir({ dir, dataDir }: Folders): string {
  return resolve(dir, dataDir, "providers");
}

/** The providers that are ready to start, whichever tool ran `init`. None is at another version than the locked one. */
export async function installedProviders(folders: Folders): Promise<Outcome<readonly InstalledProvider[]>> {
  const recorded = readRecord(folders);
  if (!recorded.ok) return recorded;
  const locks = readLockFile(folders.dir);
  if (!locks.ok) return locks;

  const present = recorded.value.filter(({ executable }) => existsSync(executable));
  const bySource = new Map(present.map((provider) => [provider.source.text, provider]));
  for (const { source, version } of locks.value.values()) {
    if (bySource.get(source.text)?.version === version) continue;
    const candidates = providersIn(terraformProviderDir(folders), source);
    if (!candidates.ok) return candidates;
    const locked = candidates.value.find((candidate) => candidate.version === version);
    if (locked) bySource.set(source.text, locked);
    else bySource.delete(source.text);
  }
  return ok([...bySource.values()]);
}
