import type { StateSession } from "@planwalk/backends";
import { type Config, isConfigFile } from "@planwalk/configs";
import type { EngineEvent, RunOptions as EngineOptions } from "@planwalk/engine";
import type { State } from "@planwalk/states";
import { guardedListener, isStepEvent } from "../edge/callbacks.ts";
import { workspaceEvent } from "../edge/events.ts";
import type { Job } from "../job.ts";
import type { RunOptions } from "../options.ts";
import { readConfig } from "../site/configuration.ts";
import { engineHostOf } from "../site/host.ts";
import { openProviders } from "../site/providers.ts";
import type { Site } from "../site/site.ts";
import { openState, selectedWorkspace, stateIn } from "../state/open.ts";
import { withAnswers } from "../variables/ask.ts";
import { collectAssignments } from "../variables/sources.ts";
import { type InputValue, inputValues } from "../variables/values.ts";

export interface Engine {
  readonly options: EngineOptions;
  readonly workspace: string;
  /** Of the installed providers in use, by source. */
  readonly providerVersions: Readonly<Record<string, string>>;
}

export interface Run {
  readonly engine: Engine;
  readonly variables: ReadonlyMap<string, InputValue>;
  readonly session: StateSession;
}

/** What every call on the engine needs. Its providers end with the job. */
export async function engineFor(
  job: Job,
  site: Site,
  config: Config,
  options: RunOptions,
  state?: State,
): Promise<Engine> {
  const workspace = selectedWorkspace(job, site);
  const { factories, versions } = await openProviders(job, site, { config, state });
  const host = await engineHostOf(site, config, factories, workspace);
  const { parallelism, signal } = options;
  const listener = guardedListener(job, "onEvent", options.onEvent, isStepEvent);
  const onEvent = listener && ((event: EngineEvent) => listener(workspaceEvent(event)));
  return { options: { config, host, parallelism, signal, onEvent }, workspace, providerVersions: versions };
}

/** Configuration, variables, state and providers. The state is locked if the run has an `operation`. */
export async function prepareRun(job: Job, site: Site, options: RunOptions, operation?: string): Promise<Run> {
  const assignments = collectAssignments(site, options);
  const config = readConfig(job, site, assignments);
  const declared = config.root.module.variables;
  const variables = job.take(inputValues(await withAnswers(assignments, declared, options), declared));
  const session = await openState(job, site, { operation, signal: options.signal, rootFiles: config.root.files });
  return { engine: await engineFor(job, site, config, options, stateIn(session)), variables, session };
}

export function requireConfiguration(job: Job, { root }: Config): void {
  if (root.files.some((file) => isConfigFile(file.name))) return;
  job.fail("No configuration", "This folder has no .tf files. To remove all that its state holds, use destroy.");
}
