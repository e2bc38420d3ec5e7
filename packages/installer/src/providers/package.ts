import { join, resolve } from "node:path";
import type { ProviderSource } from "@planwalk/addrs";
import { type Folders, isFolder, listIfPresent } from "../folders.ts";
import { refuse } from "../refusal.ts";

export interface InstalledProvider {
  readonly source: ProviderSource;
  /** Absent for one that `dev_overrides` supplies. */
  readonly version: string | undefined;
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

/** Where `init` puts providers, Terraform's as well as ours. */
export function providersDir({ dir, dataDir }: Folders): string {
  return resolve(dir, dataDir, "providers");
}

/** The layout of the data folder, of the plugin cache and of an unpacked mirror. */
export function packageDir(root: string, source: ProviderSource, version: string): string {
  return join(root, source.text, version, currentPlatform());
}

export function namesIn(folder: string): readonly string[] {
  const names = listIfPresent(folder);
  return names.ok ? (names.value ?? []) : refuse(names.diagnostics.map(({ detail }) => detail).join(" "));
}

/** A program's name may go on with a version or an extension. */
export function programIn(folder: string, stem: string): string | undefined {
  return namesIn(folder)
    .filter((name) => name === stem || name.startsWith(`${stem}_`) || name.startsWith(`${stem}.`))
    .map((name) => join(folder, name))
    .find((path) => !isFolder(path));
}

export function executableIn(folder: string, { type }: ProviderSource): string | undefined {
  return programIn(folder, `terraform-provider-${type}`);
}
