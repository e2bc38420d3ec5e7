import { ROOT_PATH } from "@planwalk/addrs";
import { type Config, type ConfigSource, loadConfig, memorySource, type Variable } from "@planwalk/configs";
import type { SourceFile } from "@planwalk/diagnostics";
import { createFunctions } from "@planwalk/functions";
import { diskSource } from "@planwalk/installer";
import type { Value } from "@planwalk/values";
import type { Job } from "../job.ts";
import type { Assignments } from "../variables/sources.ts";
import { valueFor } from "../variables/values.ts";
import { functionHostOf } from "./host.ts";
import type { Site } from "./site.ts";

export function sourceOf(site: Site): ConfigSource {
  return site.options.files ? memorySource(site.options.files) : diskSource({ dir: site.dir, dataDir: site.dataDir });
}

export function rootFilesOf(job: Job, site: Site): readonly SourceFile[] {
  return job.take(sourceOf(site).read({ path: ROOT_PATH, source: undefined, callerDir: "." })).files;
}

export function readConfig(job: Job, site: Site, assignments: Assignments): Config {
  return readConfigFrom(job, site, sourceOf(site), (name, variable) => {
    const assignment = assignments.byName.get(name);
    return assignment && job.take(valueFor(assignment, variable)).value;
  });
}

export function readConfigFrom(
  job: Job,
  site: Site,
  source: ConfigSource,
  constants: (name: string, variable: Variable) => Value | undefined,
): Config {
  job.check(site.limits.diagnostics);
  const limits = site.limits.values;
  const functions = createFunctions({ host: functionHostOf(site), impure: "unknown", limits });
  const { config, diagnostics } = loadConfig(source, { constants, functions, limits });
  job.check(diagnostics);
  return config;
}
