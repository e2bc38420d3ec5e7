import { join } from "node:path";
import type { ProviderSource } from "@planwalk/addrs";
import { type Outcome, ok } from "@planwalk/diagnostics";
import { isFolder, listIfPresent } from "../folders.ts";

export interface InstalledProvider {
  readonly source: ProviderSource;
  readonly version: string;
  /** An absolute path. */
  readonly executable: string;
}

/** Where Node's name for a system or a processor is not the one in the names of provider packages. */
const PACKAGE_NAMES: Readonly<Record<string, string>> = {
  win32: "windows",
  sunos: "solaris",
  x64: "amd64",
  ia32: "386",
};

export function currentPlatform(): string {
  return [process.platform, process.arch].map((name) => PACKAGE_NAMES[name] ?? name).join("_");
}

/** The versions of a provider in a folder that is laid out as `HOST/NAMESPACE/TYPE/VERSION/PLATFORM`. */
export function providersIn(mirror: string, source: ProviderSource): Outcome<InstalledProvider[]> {
  const base = join(mirror, source.text);
  const versions = listIfPresent(base);
  if (!versions.ok) return versions;
  const stem = `terraform-provider-${source.type}`;
  const found: InstalledProvider[] = [];
  for (const version of versions.value ?? []) {
    const folder = join(base, version, currentPlatform());
    const names = listIfPresent(folder);
    if (!names.ok) return names;
    const executable = names.value
      ?.filter((name) => name === stem || name.startsWith(`${stem}_`) || name.startsWith(`${stem}.`))
      .map((name) => join(folder, name))
      .find((path) => !isFolder(path));
    if (executable) found.push({ source, version, executable });
  }
  return ok(found);
}
