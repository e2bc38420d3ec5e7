import { installModules, installProviders } from "@planwalk/installer";
import { stackRequirements } from "@planwalk/stack-runtime";
import type { Job } from "../job.ts";
import { type InitOptions, installOptions } from "../runs/init.ts";
import { suppliedProvider, versionsOf } from "../site/providers.ts";
import type { Site } from "../site/site.ts";
import { loadStackAt, stackSourceOf } from "./configuration.ts";
import { type StackBackendOptions, settleStackBackend } from "./settle.ts";

export interface StackInitOptions
  extends StackBackendOptions,
    Pick<InitOptions, "pluginDirs" | "upgrade" | "lockFile" | "onProgress"> {}

export async function initializeStack(job: Job, site: Site, options: StackInitOptions) {
  const { pluginDirs, lockFile = "extend" } = options;
  const place = installOptions(job, site, options);
  const loaded = site.options.files
    ? loadStackAt(job, site)
    : job.take(await installModules(place, (modules) => loadStackAt(job, site, stackSourceOf(site, modules))));
  const config = job.take(loaded);
  const requirements = stackRequirements(config).filter(({ source }) => !suppliedProvider(site, source));
  await settleStackBackend(job, site, config, options);
  return versionsOf(job.take(await installProviders({ ...place, requirements, pluginDirs, lockFile })));
}
