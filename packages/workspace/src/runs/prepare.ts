import type { StateSession, StateStore } from "@planwalk/backends";
import { type Config, isConfigFile } from "@planwalk/configs";
import type { EngineEvent, EngineOptions } from "@planwalk/engine";
import type { State } from "@planwalk/states";
import { refuseStandIn } from "../backend/in-use.ts";
import { guardedListener, isStepEvent } from "../edge/callbacks.ts";
import { workspaceEvent } from "../edge/events.ts";
import type { Job } from "../job.ts";
import type { RunOptions } from "../options.ts";
import { readConfig } from "../site/configuration.ts";
import { engineHostOf } from "../site/host.ts";
import { openProviders } from "../site/providers.ts";
import type { Site } from "../site/site.ts";
import { openStore, selectedStore, selectedWorkspace, stateIn } from "../state/open.ts";
import { withAnswers } from "../variables/ask.ts";
import { collectAssignments } from "../variables/sources.ts";
import { type InputValue, inputValues } from "../variables/values.ts";
import { addressesOf } from "./state-addresses.ts";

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
  readonly stateAddresses?: readonly string[];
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
  const { factories, versions } = await openProviders(job, site, { config, state }, options.signal);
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
  const store = operation ? storeForRun(job, site, config) : selectedStore(job, site, { rootFiles: config.root.files });
  const session = await openStore(job, site, store, { operation, signal: options.signal });
  const engine = await engineFor(job, site, config, options, stateIn(session));
  return { engine, variables, session, stateAddresses: addressesOf(site, store) };
}

export function storeForRun(job: Job, site: Site, { root }: Config): StateStore {
  refuseStandIn(job, site, root.files);
  return selectedStore(job, site, { rootFiles: root.files });
}

export function requireConfiguration(job: Job, { root }: Config): void {
  if (root.files.some((file) => isConfigFile(file.name))) return;
  job.fail("No configuration", "This folder has no .tf files. To remove all that its state holds, use destroy.");
}
