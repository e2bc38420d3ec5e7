import { join, resolve } from "node:path";
import { BUILTIN_PROVIDER } from "@planwalk/addrs";
import { defaultProvider } from "@planwalk/addrs/internal";
import type { ProviderRequirement } from "@planwalk/configs";
import {
  type Diagnostic,
  error,
  failed,
  formatPlace,
  hasErrors,
  type Outcome,
  ok,
  warning,
} from "@planwalk/diagnostics/internal";
import { isFolder } from "../folders.ts";
import { Client } from "../network/client.ts";
import type { InstallOptions } from "../options.ts";
import { attempt, refuse } from "../refusal.ts";
import { readSettings } from "../settings/settings.ts";
import { writeWhole } from "../staging.ts";
import { overrideWarning } from "./installed.ts";
import {
  formatLockFile,
  headingFor,
  isSameLock,
  LOCK_FILE,
  type Lock,
  type LockFile,
  readLockFile,
} from "./lock-file.ts";
import { type Installation, obtain } from "./obtain.ts";
import { executableIn, type InstalledProvider, packageDir, providersDir } from "./package.ts";
import { chooseOrigins } from "./sources/choose.ts";

export interface ProviderInstallOptions extends InstallOptions {
  readonly requirements: readonly ProviderRequirement[];
  /** Mirrors on disk, to use in place of every other origin. A relative path starts from `dir`. */
  readonly pluginDirs?: readonly string[];
  /** `update`, the default, also drops what is no longer required; `extend` keeps it. */
  readonly lockFile?: "update" | "extend" | "readonly";
}

function checkBuiltIn({ source, constraints }: ProviderRequirement): undefined {
  if (source.text !== BUILTIN_PROVIDER.text) refuse(`The only built-in provider is ${BUILTIN_PROVIDER.text}.`);
  if (constraints.length > 0) refuse("It is built in and has no version of its own. Remove the constraint.");
}

/** Gives no lock for a provider that needs no installing. */
async function installOne(
  requirement: ProviderRequirement,
  lock: Lock | undefined,
  installation: Installation & { readonly options: ProviderInstallOptions },
): Promise<Outcome<Lock | undefined>> {
  const { source, range } = requirement;
  const override = installation.client.settings.overrides.get(source.text);
  if (override) return ok(undefined, [overrideWarning(source, override)]);

  const outcome = await attempt(
    { code: "cannot-install-a-provider", summary: `Cannot install ${source.text}` },
    async () => {
      const isBuiltIn = source.host === BUILTIN_PROVIDER.host && source.namespace === BUILTIN_PROVIDER.namespace;
      if (isBuiltIn) return checkBuiltIn(requirement);
      if (!lock && installation.options.lockFile === "readonly")
        refuse(`It is not in ${LOCK_FILE}, which is read-only.`);
      return obtain(requirement, lock, installation);
    },
  );
  if (outcome.ok) {
    const notices = outcome.value?.notices.map((notice) => ({
      ...warning(`Notice about ${source.text}`, notice),
      code: "notice-about-a-provider",
    }));
    return ok(outcome.value?.lock, notices);
  }
  // These errors concern the whole configuration, so the place that needs the provider is only mentioned.
  const place = range ? ` It is required at ${formatPlace(range)}.` : "";
  return failed(outcome.diagnostics.map((one) => ({ ...one, detail: one.detail + place })));
}

/** HashiCorp's providers have the same versions in another dialect's registry, though not the same checksums. */
function lockOf(
  { locks }: LockFile,
  { source }: ProviderRequirement,
  { dialect, lockFile }: ProviderInstallOptions,
): Lock | undefined {
  const mayInherit = lockFile !== "readonly" && source.text === defaultProvider(source.type, dialect?.registry).text;
  const former = mayInherit ? locks.get(defaultProvider(source.type).text) : undefined;
  return locks.get(source.text) ?? (former && { ...former, source, hashes: [] });
}

export function writeLockFile(dir: string, file: LockFile): Promise<Outcome<void>> {
  const subject = { code: "cannot-write-the-lock-file", summary: `Cannot write ${LOCK_FILE}` };
  return attempt(subject, () => writeWhole(join(dir, LOCK_FILE), formatLockFile(file)));
}

async function record(
  file: LockFile,
  chosen: readonly Lock[],
  options: ProviderInstallOptions,
): Promise<readonly Diagnostic[]> {
  const required = new Set(options.requirements.map(({ source }) => source.text));
  const locks = new Map([...file.locks].filter(([text]) => options.lockFile === "extend" || required.has(text)));
  const dropped = [...file.locks.keys()].filter((text) => !locks.has(text));
  for (const lock of chosen) locks.set(lock.source.text, lock);
  if (dropped.length === 0 && chosen.every((lock) => isSameLock(lock, file.locks.get(lock.source.text)))) return [];

  const heading = headingFor(file, options.dialect?.title);
  if (options.lockFile !== "readonly") return (await writeLockFile(options.dir, { heading, locks })).diagnostics;
  const summary = "The lock file is out of date";
  const advice = "Run init without -lockfile=readonly.";
  return dropped.length > 0
    ? [error(summary, `Nothing requires ${dropped.join(" or ")} any more. ${advice}`)]
    : [warning(summary, `It lacks checksums that a plan needs on this platform. ${advice}`)];
}

/** Installs each required provider in the data folder and records it in the lock file, which an error leaves alone. */
export async function installProviders(
  options: ProviderInstallOptions,
): Promise<Outcome<readonly InstalledProvider[]>> {
  const { dir, requirements, pluginDirs = [] } = options;
  if (options.upgrade && options.lockFile === "readonly") {
    return failed([error("Conflicting flags", "An upgrade has to write the lock file, so it cannot be read-only.")]);
  }
  const settings = await readSettings(options);
  if (!settings.ok) return settings;
  const file = readLockFile(dir);
  if (!file.ok) return file;

  const client = new Client(options, settings.value);
  const installation = { options, client, originsFor: chooseOrigins(options, pluginDirs, client) };
  const outcomes = await Promise.all(
    requirements.map((one) => installOne(one, lockOf(file.value, one, options), installation)),
  );
  const diagnostics = [...settings.diagnostics, ...outcomes.flatMap((outcome) => outcome.diagnostics)];
  if (hasErrors(diagnostics)) {
    const missing = pluginDirs.filter((folder) => !isFolder(resolve(dir, folder)));
    const likelyCauses = missing.map((folder) => error("Plugin folder not found", `There is no folder "${folder}".`));
    return failed([...likelyCauses, ...diagnostics]);
  }
  const chosen = outcomes.flatMap((outcome) => (outcome.ok && outcome.value) || []);
  diagnostics.push(...(await record(file.value, chosen, options)));
  const installed = chosen.flatMap(({ source, version }) => {
    const executable = executableIn(packageDir(providersDir(options), source, version), source);
    return executable ? { source, version, executable } : [];
  });
  return hasErrors(diagnostics) ? failed(diagnostics) : ok(installed, diagnostics);
}
