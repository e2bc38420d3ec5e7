import { installProviders } from "@planwalk/installer";
import { type BackendInitOptions, settleBackend } from "../backend/settle.ts";
import type { Job } from "../job.ts";
import type { RunOptions } from "../options.ts";
import { readConfig } from "../site/configuration.ts";
import { requirementsOf, suppliedProvider, versionsOf } from "../site/providers.ts";
import type { Site } from "../site/site.ts";
import { openState, stateIn } from "../state/open.ts";
import { collectAssignments } from "../variables/sources.ts";

export interface InitOptions extends RunOptions, BackendInitOptions {
  /** Folders to take provider executables from. */
  readonly pluginDirs?: readonly string[];
}

export async function initialize(
  job: Job,
  site: Site,
  options: InitOptions,
): Promise<Readonly<Record<string, string>>> {
  const config = readConfig(job, site, collectAssignments(site, options));
  await settleBackend(job, site, config.root.files, options);
  const session = options.backend === false ? undefined : await openState(job, site, { rootFiles: config.root.files });
  const needed = requirementsOf({ config, state: session && stateIn(session) });
  const requirements = needed.filter(({ source }) => !suppliedProvider(site, source));
  const { dir, dataDir } = site;
  return versionsOf(job.take(await installProviders({ dir, dataDir, requirements, pluginDirs: options.pluginDirs })));
}
