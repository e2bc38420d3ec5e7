import type { Config } from "@planwalk/configs";
import { type InstallEvent, type InstallOptions, installModules, installProviders } from "@planwalk/installer";
import { type BackendInitOptions, initBackend } from "../backend/init.ts";
import { guardedListener } from "../edge/callbacks.ts";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import { openState, stateIn } from "../state/open.ts";
import { collectAssignments } from "../variables/sources.ts";
import { configLoader, constantsIn, readConfig } from "../workdir/configuration.ts";
import { requirementsOf, suppliedProvider, versionsOf } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";

export interface InstallingOptions extends OperationOptions {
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
  operation: Operation,
  { dir, dataDir, env }: Workdir,
  { upgrade, signal, onProgress }: InstallingOptions,
): InstallOptions {
  return { dir, dataDir, env, upgrade, signal, onProgress: guardedListener(operation, "onProgress", onProgress) };
}

/** The configuration, once every module that it calls is installed. */
export async function withModules(operation: Operation, workdir: Workdir, options: InitOptions): Promise<Config> {
  const assignments = collectAssignments(workdir, options);
  if (workdir.options.files || options.modules === false) return readConfig(operation, workdir, assignments);
  const load = configLoader(operation, workdir, constantsIn(operation, assignments));
  const { config, diagnostics } = operation.take(
    await installModules(installOptions(operation, workdir, options), load),
  );
  operation.check(diagnostics);
  return config;
}

export async function initialize(
  operation: Operation,
  workdir: Workdir,
  options: InitOptions,
): Promise<Readonly<Record<string, string>>> {
  const config = await withModules(operation, workdir, options);
  if (
    config.root.files.length === 0 &&
    workdir.folder.listDirectory(".").some((name) => name.includes(".tfcomponent."))
  )
    operation.fail("This folder is a stack", 'It has no root module. Run "planwalk stack init".');
  await initBackend(operation, workdir, config.root.files, options);
  const session =
    options.backend === false ? undefined : await openState(operation, workdir, { rootFiles: config.root.files });
  const needed = requirementsOf({ config, state: session && stateIn(session) });
  const requirements = needed.filter(({ source }) => !suppliedProvider(workdir, source));
  // With files or providers from the caller, others may need entries of the lock file that this run does not.
  const seesAll = !workdir.options.files && requirements.length === needed.length;
  const lockFile = options.lockFile ?? (seesAll ? "update" : "extend");
  const { pluginDirs } = options;
  return versionsOf(
    operation.take(
      await installProviders({ ...installOptions(operation, workdir, options), requirements, pluginDirs, lockFile }),
    ),
  );
}
