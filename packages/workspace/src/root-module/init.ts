import { bucketSource } from "@planwalk/backends/internal";
import type { Config } from "@planwalk/configs";
import type { ConfigSource, LoadedConfig } from "@planwalk/configs/internal";
import {
  copyModule,
  type InstallEvent,
  type InstallOptions,
  installModules,
  installProviders,
} from "@planwalk/installer/internal";
import { type BackendInitOptions, initBackend } from "../backend/init.ts";
import { guardedListener } from "../edge/callbacks.ts";
import { findTestFiles } from "../module-tests/discover.ts";
import type { TestDirectory } from "../module-tests/options.ts";
import type { Operation } from "../operation.ts";
import type { OperationOptions } from "../options.ts";
import { openState, stateIn } from "../state/open.ts";
import { withOwnRegistry } from "../state/registry.ts";
import { collectAssignments } from "../variables/sources.ts";
import { configLoader, constantsIn, sourceOf } from "../workdir/configuration.ts";
import { dialectOf } from "../workdir/dialect.ts";
import { requirementsOf, toInstall, type Versions, versionsOf } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { withVariablesOf } from "../workdir/workdir.ts";

export interface InstallingOptions extends OperationOptions {
  /** Take the newest versions that the configuration allows, in place of those that are locked or installed. */
  readonly upgrade?: boolean;
  readonly onProgress?: (event: InstallEvent) => void;
}

export interface InitOptions extends InstallingOptions, BackendInitOptions, TestDirectory {
  /** Folders to take providers from, in place of registries and the user's mirrors. */
  readonly pluginDirs?: readonly string[];
  /** False to use only the modules that are installed already. */
  readonly modules?: boolean;
  readonly lockFile?: "readonly";
  /** The source of a module whose files are first copied into the folder, which must be empty. */
  readonly fromModule?: string;
}

export function installOptions(
  op: Operation,
  workdir: Workdir,
  { upgrade, signal, onProgress }: InstallingOptions,
): InstallOptions {
  const { dir, dataDir, env } = workdir;
  return {
    dialect: dialectOf(op, workdir),
    dir,
    dataDir,
    env,
    upgrade,
    signal,
    onProgress: guardedListener(op, "onProgress", onProgress),
    openBucket: async (service, url) => bucketSource(service, url, { dir, env }),
  };
}

/** The configuration, with the modules of its tests, once every module that they call is installed. */
export async function withModules(op: Operation, workdir: Workdir, options: InitOptions): Promise<Config> {
  const assignments = collectAssignments(workdir, options);
  const testFiles = findTestFiles(op, workdir, options);
  const load: (source: ConfigSource) => LoadedConfig =
    testFiles.length > 0
      ? (await import("../module-tests/load.ts")).suiteLoader(op, workdir, options, testFiles, true)
      : configLoader(op, workdir, constantsIn(op, assignments));
  const { config, diagnostics } =
    workdir.options.files || options.modules === false
      ? load(sourceOf(workdir))
      : op.take(await installModules(installOptions(op, workdir, options), load));
  // Installing needs no provider block, and a wrapper may generate those afterwards.
  op.check(diagnostics.filter(({ code }) => code !== "provider-configuration-not-found"));
  return config;
}

export async function initialize(op: Operation, opened: Workdir, options: InitOptions): Promise<Versions> {
  const workdir = withVariablesOf(opened, options);
  if (options.fromModule !== undefined) {
    if (workdir.options.files) op.fail("Cannot copy the module", "A workspace opened with `files` has no folder.");
    op.take(await copyModule(installOptions(op, workdir, options), options.fromModule));
  }
  const config = await withModules(op, workdir, options);
  const { files: rootFiles } = config.root;
  if (rootFiles.length === 0 && workdir.folder.listDirectory(".").some((name) => name.includes(".tfcomponent.")))
    op.fail("This folder is a stack", 'It has no root module. Run "planwalk stack init".');
  await initBackend(op, workdir, rootFiles, options);
  const session = options.backend === false ? undefined : await openState(op, workdir, { rootFiles });
  const needed = requirementsOf({ config, state: session && withOwnRegistry(config, stateIn(session)) });
  const requirements = toInstall(op, workdir, needed);
  // With files or providers from the caller, others may need entries of the lock file that this run does not.
  const seesAll = !workdir.options.files && requirements.length === needed.length;
  const lockFile = options.lockFile ?? (seesAll ? "update" : "extend");
  const request = { ...installOptions(op, workdir, options), requirements, pluginDirs: options.pluginDirs };
  return versionsOf(op.take(await installProviders({ ...request, lockFile })));
}
