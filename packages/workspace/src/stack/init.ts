import { installModules, installProviders } from "@planwalk/installer";
import { overruledConstraints, stackRequirements } from "@planwalk/stack-runtime/internal";
import type { Operation } from "../operation.ts";
import { type InitOptions, installOptions } from "../root-module/init.ts";
import { toInstall, versionsOf } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { initStackBackend, type StackBackendOptions } from "./backend-init.ts";
import { loadStackAt, stackSourceOf } from "./configuration.ts";

export interface StackInitOptions
  extends StackBackendOptions,
    Pick<InitOptions, "pluginDirs" | "upgrade" | "lockFile" | "onProgress"> {}

export async function initializeStack(op: Operation, workdir: Workdir, options: StackInitOptions) {
  const { pluginDirs, lockFile = "extend" } = options;
  const place = installOptions(op, workdir, options);
  const loaded = workdir.options.files
    ? loadStackAt(op, workdir)
    : op.take(await installModules(place, (modules) => loadStackAt(op, workdir, stackSourceOf(workdir, modules))));
  const config = op.take(loaded);
  const requirements = toInstall(op, workdir, stackRequirements(config));
  await initStackBackend(op, workdir, config, options);
  const installed = op.take(await installProviders({ ...place, requirements, pluginDirs, lockFile }));
  op.report(overruledConstraints(config, installed));
  return versionsOf(installed);
}
