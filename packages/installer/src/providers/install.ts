import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { BUILTIN_PROVIDER } from "@planwalk/addrs";
import { compareVersions, type ProviderRequirement, satisfiesConstraints } from "@planwalk/configs";
import { error, type Failure, failed, formatPlace, type Outcome, ok } from "@planwalk/diagnostics";
import { type Folders, isFolder } from "../folders.ts";
import { terraformProviderDir } from "./installed.ts";
import { LOCK_FILE, type LockedProvider, readLockFile } from "./lock-file.ts";
import { currentPlatform, type InstalledProvider, providersIn } from "./mirror.ts";
import { readRecord, writeRecord } from "./record.ts";

export interface InstallOptions extends Folders {
  readonly requirements: readonly ProviderRequirement[];
  /** Folders laid out as `HOST/NAMESPACE/TYPE/VERSION/PLATFORM`. A relative path starts from `dir`. */
  readonly pluginDirs?: readonly string[];
}

/** These errors concern the whole configuration, so the place that needs the provider is only mentioned. */
function refuse({ source, range }: ProviderRequirement, reason: string): Failure {
  const place = range ? ` It is required at ${formatPlace(range)}.` : "";
  return failed([error(`Cannot install ${source.text}`, `${reason}${place}`)]);
}

function checkBuiltIn(requirement: ProviderRequirement): Outcome<undefined> {
  if (requirement.source.text !== BUILTIN_PROVIDER.text) {
    return refuse(requirement, `The only built-in provider is ${BUILTIN_PROVIDER.text}.`);
  }
  if (requirement.constraints.length === 0) return ok(undefined);
  return refuse(requirement, "It is built in and has no version of its own. Remove the constraint.");
}

/** Without plugin folders, only what is already in the project's folder, or known to it, can be chosen. */
function candidatesFor({ source }: ProviderRequirement, options: InstallOptions): Outcome<InstalledProvider[]> {
  const { dir, pluginDirs = [] } = options;
  const candidates: InstalledProvider[] = [];
  const mirrors = pluginDirs.length > 0 ? pluginDirs : ["terraform.d/plugins", terraformProviderDir(options)];
  for (const mirror of mirrors) {
    const found = providersIn(resolve(dir, mirror), source);
    if (!found.ok) return found;
    candidates.push(...found.value);
  }
  const recorded = pluginDirs.length === 0 ? readRecord(options) : undefined;
  const earlier = recorded?.ok ? recorded.value : [];
  return ok([...candidates, ...earlier.filter((one) => one.source.text === source.text && existsSync(one.executable))]);
}

function choose(
  requirement: ProviderRequirement,
  lock: LockedProvider | undefined,
  options: InstallOptions,
): Outcome<InstalledProvider> {
  const { source, constraints } = requirement;
  const wanted = `"${constraints.join(", ")}"`;
  if (lock && !satisfiesConstraints(lock.version, [...constraints, lock.version])) {
    const reason = `${LOCK_FILE} holds it at ${lock.version}, which does not meet ${wanted}. Update or remove that entry.`;
    return refuse(requirement, reason);
  }
  const candidates = candidatesFor(requirement, options);
  if (!candidates.ok) return candidates;
  const [newest] = candidates.value
    .filter(({ version }) => satisfiesConstraints(version, lock ? [lock.version] : constraints))
    .sort((a, b) => compareVersions(b.version, a.version));
  if (newest) return ok(newest);

  const versions = [...new Set(candidates.value.map(({ version }) => version))].sort(compareVersions);
  if (versions.length > 0) {
    const need = lock ? `${LOCK_FILE} holds it at ${lock.version}` : `It must be a release that meets ${wanted}`;
    return refuse(requirement, `${need}, but the versions at hand are ${versions.join(", ")}.`);
  }
  const reason =
    "Planwalk cannot download or unzip providers yet. Give -plugin-dir a folder that has the executable in " +
    `${source.text}/VERSION/${currentPlatform()}, or run "terraform init" here first.`;
  return refuse(requirement, reason);
}

/** Chooses a version of each provider and records where it is. After any error the earlier record stays. */
export async function installProviders(options: InstallOptions): Promise<Outcome<readonly InstalledProvider[]>> {
  const missing = options.pluginDirs?.filter((folder) => !isFolder(resolve(options.dir, folder))) ?? [];
  const locks = readLockFile(options.dir);
  if (!locks.ok) return locks;

  const choices = options.requirements.map((requirement) => {
    const { host, namespace, text } = requirement.source;
    const isBuiltIn = host === BUILTIN_PROVIDER.host && namespace === BUILTIN_PROVIDER.namespace;
    return isBuiltIn ? checkBuiltIn(requirement) : choose(requirement, locks.value.get(text), options);
  });
  if (choices.some((choice) => !choice.ok)) {
    const likelyCauses = missing.map((folder) => error("Plugin folder not found", `There is no folder "${folder}".`));
    return failed([...likelyCauses, ...choices.flatMap((choice) => choice.diagnostics)]);
  }
  const installed = choices.flatMap((choice) => (choice.ok && choice.value ? choice.value : []));
  const written = await writeRecord(options, installed);
  return written.ok ? ok(installed) : written;
}
