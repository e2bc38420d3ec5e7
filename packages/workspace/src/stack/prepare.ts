import { DEFAULT_WORKSPACE } from "@planwalk/backends";
import { warning } from "@planwalk/diagnostics";
import { type StackRunOptions as RuntimeOptions, type StackConfig, stackRequirements } from "@planwalk/stack-runtime";
import { type Job, outcomeOf } from "../job.ts";
import { engineHostOf } from "../site/host.ts";
import { openProviders } from "../site/providers.ts";
import type { Site } from "../site/site.ts";
import { collectAssignments } from "../variables/sources.ts";
import type { InputValue } from "../variables/values.ts";
import { holdsSomething, openDeployment, type StackSession } from "./backend.ts";
import { chooseDeployment, loadDeploymentsAt, loadStackAt } from "./configuration.ts";
import { listenerOf, type StackRunOptions } from "./options.ts";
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
}

/** What every call on the stack runtime needs. Its providers end with the job. */
export async function runtimeFor(
  job: Job,
  site: Site,
  config: StackConfig,
  deployment: string,
  options: StackRunOptions,
): Promise<Runtime> {
  const { factories, versions } = await openProviders(job, site, { ofStack: stackRequirements(config) });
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
  const session = await openDeployment(job, site, deployment.name, { operation, signal: options.signal });
  if (!holdsSomething(session) && deployment.range) await warnOfStrandedState(job, site);
  return { runtime: await runtimeFor(job, site, config, deployment.name, options), variables, session };
}

/** A stack that was applied before it had deployments would otherwise start again from nothing, without a word. */
async function warnOfStrandedState(job: Job, site: Site): Promise<void> {
  if (site.options.state || job.take(loadDeploymentsAt(job, site)).some(({ name }) => name === DEFAULT_WORKSPACE))
    return;
  // That key may well be unreadable, or another project's, which is no concern of this deployment.
  const earlier = await outcomeOf((own) => openDeployment(own, site, DEFAULT_WORKSPACE));
  if (!earlier.ok || !holdsSomething(earlier.value)) return;
  const detail = `${earlier.value.name} is from before this stack had deployments, and none uses it. To go on with it, store it with "planwalk stack state push -deployment NAME FILE".`;
  job.report([warning("A state belongs to no deployment", detail)]);
}
