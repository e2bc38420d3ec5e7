import { ROOT_PATH } from "@planwalk/addrs";
import {
  type Config,
  type ConfigSource,
  type LoadedConfig,
  loadConfig,
  memorySource,
  type Variable,
} from "@planwalk/configs";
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

type Constants = (name: string, variable: Variable) => Value | undefined;

export function constantsIn(job: Job, assignments: Assignments): Constants {
  return (name, variable) => {
    const assignment = assignments.byName.get(name);
    return assignment && job.take(valueFor(assignment, variable)).value;
  };
}

/** What the expressions that are evaluated while files are loaded may use. */
export function languageOf(job: Job, site: Site) {
  job.check(site.limits.diagnostics);
  const limits = site.limits.values;
  return { limits, functions: createFunctions({ host: functionHostOf(site), impure: "unknown", limits }) };
}

export function configLoader(job: Job, site: Site, constants: Constants): (source: ConfigSource) => LoadedConfig {
  const language = languageOf(job, site);
  return (source) => loadConfig(source, { ...language, constants });
}

export function readConfig(job: Job, site: Site, assignments: Assignments): Config {
  return readConfigFrom(job, site, sourceOf(site), constantsIn(job, assignments));
}

export function readConfigFrom(job: Job, site: Site, source: ConfigSource, constants: Constants): Config {
  const { config, diagnostics } = configLoader(job, site, constants)(source);
  job.check(diagnostics);
  return config;
}
