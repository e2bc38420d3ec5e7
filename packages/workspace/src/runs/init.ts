import type { Config } from "@planwalk/configs";
import { type InstallEvent, type InstallOptions, installModules, installProviders } from "@planwalk/installer";
import { type BackendInitOptions, settleBackend } from "../backend/settle.ts";
import { guardedListener } from "../edge/callbacks.ts";
import type { Job } from "../job.ts";
import type { RunOptions } from "../options.ts";
import { configLoader, constantsIn, readConfig } from "../site/configuration.ts";
import { requirementsOf, suppliedProvider, versionsOf } from "../site/providers.ts";
import type { Site } from "../site/site.ts";
import { openState, stateIn } from "../state/open.ts";
import { collectAssignments } from "../variables/sources.ts";

export interface InstallingOptions extends RunOptions {
  /** Take the newest versions that the configuration allows, in place of those that are locked or installed. */
  readonly upgrade?: boolean;
  readonly onProgress?: (event: InstallEvent) => void;
}

export interface InitOptions extends InstallingOptions, BackendInitOptions {
  /** Folders to take providers from, in place of registries and the user's mirrors. */
  readonly pluginDirs?: readonly string[];
  /** False to use only the modules that are installed already. */
  readonly modules?: boolean;
  readonly lockFile?: "readonly";
}

export function installOptions(
  job: Job,
  { dir, dataDir, env }: Site,
  { upgrade, signal, onProgress }: InstallingOptions,
): InstallOptions {
  return { dir, dataDir, env, upgrade, signal, onProgress: guardedListener(job, "onProgress", onProgress) };
}

/** The configuration, once every module that it calls is installed. */
export async function withModules(job: Job, site: Site, options: InitOptions): Promise<Config> {
  const assignments = collectAssignments(site, options);
  if (site.options.files || options.modules === false) return readConfig(job, site, assignments);
  const load = configLoader(job, site, constantsIn(job, assignments));
  const { config, diagnostics } = job.take(await installModules(installOptions(job, site, options), load));
  job.check(diagnostics);
  return config;
}

export async function initialize(
  job: Job,
  site: Site,
  options: InitOptions,
): Promise<Readonly<Record<string, string>>> {
  const config = await withModules(job, site, options);
  if (config.root.files.length === 0 && site.folder.listDirectory(".").some((name) => name.includes(".tfcomponent.")))
    job.fail("This folder is a stack", 'It has no root module. Run "planwalk stack init".');
  await settleBackend(job, site, config.root.files, options);
  const session = options.backend === false ? undefined : await openState(job, site, { rootFiles: config.root.files });
  const needed = requirementsOf({ config, state: session && stateIn(session) });
  const requirements = needed.filter(({ source }) => !suppliedProvider(site, source));
  // With files or providers from the caller, others may need entries of the lock file that this run does not.
  const seesAll = !site.options.files && requirements.length === needed.length;
  const lockFile = options.lockFile ?? (seesAll ? "update" : "extend");
  const { pluginDirs } = options;
  return versionsOf(
    job.take(await installProviders({ ...installOptions(job, site, options), requirements, pluginDirs, lockFile })),
  );
}
