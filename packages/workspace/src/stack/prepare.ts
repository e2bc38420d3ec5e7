import { type StackOptions as RuntimeOptions, type StackConfig, stackRequirements } from "@planwalk/stack-runtime";
import type { Job } from "../job.ts";
import { addressesOf } from "../runs/state-addresses.ts";
import { engineHostOf } from "../site/host.ts";
import { openProviders } from "../site/providers.ts";
import type { Site } from "../site/site.ts";
import { collectAssignments } from "../variables/sources.ts";
import type { InputValue } from "../variables/values.ts";
import { openStackStore, type StackSession, storeOf } from "./backend.ts";
import { chooseDeployment, loadStackAt } from "./configuration.ts";
import { listenerOf, type StackRunOptions } from "./options.ts";
import { checkNothingIsStranded } from "./stranded.ts";
import { stackValues } from "./variables.ts";

export interface Runtime {
  readonly options: RuntimeOptions;
  readonly deployment: string;
  readonly providerVersions: Readonly<Record<string, string>>;
}

export interface StackRun {
  readonly runtime: Runtime;
  readonly variables: ReadonlyMap<string, InputValue>;
  readonly session: StackSession;
  readonly stateAddresses?: readonly string[];
}

/** What every call on the stack runtime needs. Its providers end with the job. */
export async function runtimeFor(
  job: Job,
  site: Site,
  config: StackConfig,
  deployment: string,
  options: StackRunOptions,
): Promise<Runtime> {
  const { factories, versions } = await openProviders(
    job,
    site,
    { ofStack: stackRequirements(config) },
    options.signal,
  );
  const modules = config.modules.flatMap((module) => module.config.modules);
  const host = await engineHostOf(site, { modules }, factories, deployment);
  const { parallelism, signal } = options;
  return {
    options: { config, host, parallelism, signal, onEvent: listenerOf(job, options) },
    deployment,
    providerVersions: versions,
  };
}

/** Configuration, deployment, variables, its locked state and providers. */
export async function prepareStackRun(
  job: Job,
  site: Site,
  wanted: string | undefined,
  options: StackRunOptions,
  operation: string,
): Promise<StackRun> {
  const config = job.take(loadStackAt(job, site));
  const deployment = chooseDeployment(job, site, wanted);
  const { variables: plain, variableArguments } = options;
  const variables = stackValues(
    job,
    config,
    deployment,
    collectAssignments(site, { variables: plain, variableArguments }),
  );
  const store = storeOf(job, site, deployment.name);
  const session = await openStackStore(job, site, store, { operation, signal: options.signal });
  await checkNothingIsStranded(job, site, config, { name: deployment.name, session });
  return {
    runtime: await runtimeFor(job, site, config, deployment.name, options),
    variables,
    session,
    stateAddresses: addressesOf(site, store),
  };
}
