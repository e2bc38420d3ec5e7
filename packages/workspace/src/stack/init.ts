import { installModules, installProviders } from "@planwalk/installer";
import { stackRequirements } from "@planwalk/stack-runtime";
import type { Operation } from "../operation.ts";
import { type InitOptions, installOptions } from "../root-module/init.ts";
import { suppliedProvider, versionsOf } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { initStackBackend, type StackBackendOptions } from "./backend-init.ts";
import { loadStackAt, stackSourceOf } from "./configuration.ts";

export interface StackInitOptions
  extends StackBackendOptions,
    Pick<InitOptions, "pluginDirs" | "upgrade" | "lockFile" | "onProgress"> {}

export async function initializeStack(operation: Operation, workdir: Workdir, options: StackInitOptions) {
  const { pluginDirs, lockFile = "extend" } = options;
  const place = installOptions(operation, workdir, options);
  const loaded = workdir.options.files
    ? loadStackAt(operation, workdir)
    : operation.take(
        await installModules(place, (modules) => loadStackAt(operation, workdir, stackSourceOf(workdir, modules))),
      );
  const config = operation.take(loaded);
  const requirements = stackRequirements(config).filter(({ source }) => !suppliedProvider(workdir, source));
  await initStackBackend(operation, workdir, config, options);
  return versionsOf(operation.take(await installProviders({ ...place, requirements, pluginDirs, lockFile })));
}
