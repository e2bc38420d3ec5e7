import { DEFAULT_WORKSPACE } from "@planwalk/backends";
import type { Diagnostic, Outcome } from "@planwalk/diagnostics";
import { type StackGraph, type StackState, stackGraph, validateStack } from "@planwalk/stack-runtime";
import type { SchemaLookup, StoredText } from "@planwalk/states";
import { forceUnlock } from "../backend/force-unlock.ts";
import { withCheckedArguments } from "../edge/expect.ts";
import { STACK } from "../edge/signatures.ts";
import { veiled } from "../edge/veil.ts";
import { type Job, outcomeOf, runJob } from "../job.ts";
import { anySignal } from "../signals.ts";
import { siteOf } from "../site/site.ts";
import { checkWorkspaceName, type StateRequest } from "../state/open.ts";
import { asBytes, asString } from "../state/pull.ts";
import { settleWarnings } from "../state/settle.ts";
import { applyDeploymentPlan, convergeDeployment, type StackConvergeOptions, type StackResult } from "./apply.ts";
import { openDeployment, stackStateIn, storeOf } from "./backend.ts";
import { chooseDeployment, loadDeploymentsAt, loadStackAt } from "./configuration.ts";
import { initializeStack, type StackInitOptions } from "./init.ts";
import type { StackOptions, StackPlanOptions, StackRunOptions } from "./options.ts";
import { DeploymentPlan, planDeployment, readStackPlan, writeStackPlan } from "./plan.ts";
import { prepareStackRun, runtimeFor } from "./prepare.ts";
import { pullFrom, pushComponent, pushDeployment, schemasFor } from "./state.ts";
import { checkDeployment } from "./variables.ts";

/** As with a workspace, each call does a whole job, and mistakes come back as diagnostics. */
export interface Stack {
  /** Installs modules and providers, and gives the versions of those by source. */
  init(options?: StackInitOptions): Promise<Outcome<Readonly<Record<string, string>>>>;
  /** Of the components and of every deployment. */
  validate(): Promise<readonly Diagnostic[]>;
  plan(options?: StackPlanOptions): Promise<DeploymentPlan>;
  /** One round. A plan is refused if the state has changed since it was made. */
  apply(plan: DeploymentPlan, options?: StackRunOptions): Promise<StackResult>;
  /** Plans and applies until nothing is deferred. */
  converge(options?: StackConvergeOptions): Promise<StackResult>;
  savePlan(plan: DeploymentPlan, path: string): Promise<Outcome<void>>;
  loadPlan(path: string): Promise<Outcome<DeploymentPlan>>;
  graph(): Promise<Outcome<StackGraph>>;
  readonly state: {
    read(): Promise<Outcome<StackState>>;
    /** With the schemas that showing it takes. */
    describe(): Promise<Outcome<{ readonly state: StackState; readonly schemas: SchemaLookup }>>;
    /** The text of a component's version 4 state, or else of the deployment's whole state. */
    pull(component?: string): Promise<Outcome<string>>;
    /** The same in UTF-8, also past the 512 MB that a string can hold. */
    pullBytes(component?: string): Promise<Outcome<Uint8Array>>;
    /** Ends the warnings about objects that may exist outside the state: all, or those at the addresses. Gives their lines. */
    settle(addresses?: readonly string[]): Promise<Outcome<readonly string[]>>;
    push(file: StoredText, options?: { readonly component?: string; readonly force?: boolean }): Promise<Outcome<void>>;
    forceUnlock(id: string): Promise<Outcome<void>>;
  };
}

export function stackAt(stackOptions: StackOptions): Stack {
  const site = siteOf(stackOptions);
  const { deployment, signal } = stackOptions;
  const withSignal = <O extends { readonly signal?: AbortSignal }>(options: O): O => ({
    ...options,
    signal: anySignal(signal, options.signal),
  });
  const nameIn = (job: Job) => chooseDeployment(job, site, deployment).name;
  const open = (job: Job, request?: StateRequest) => openDeployment(job, site, nameIn(job), request);

  async function pull(job: Job, component: string | undefined) {
    // The state of a deployment that is no longer declared must be reachable, to be moved to its new name.
    const named = deployment ? await openDeployment(job, site, checkWorkspaceName(job, deployment)) : undefined;
    return pullFrom(job, named?.file ? named : await open(job), component);
  }

  const calls: Stack = {
    init: (options = {}) => outcomeOf((job) => initializeStack(job, site, withSignal(options))),
    async validate() {
      const checked = await runJob(async (job) => {
        const deployments = loadDeploymentsAt(job, site);
        job.report(deployments.diagnostics);
        const config = job.take(loadStackAt(job, site));
        for (const one of deployments.ok ? deployments.value : []) job.report(checkDeployment(config, one));
        job.report(await validateStack((await runtimeFor(job, site, config, DEFAULT_WORKSPACE, { signal })).options));
      });
      return checked.diagnostics;
    },
    async plan(options = {}) {
      const { finished, diagnostics } = await runJob(async (job) =>
        planDeployment(job, await prepareStackRun(job, site, deployment, withSignal(options), "plan"), options),
      );
      return new DeploymentPlan(finished?.value.basis, diagnostics);
    },
    apply: (plan, options = {}) => applyDeploymentPlan(site, deployment, plan, withSignal(options)),
    converge: (options = {}) => convergeDeployment(site, deployment, withSignal(options)),
    savePlan: (plan, path) => outcomeOf(async (job) => writeStackPlan(job, site, plan, path)),
    loadPlan: (path) => outcomeOf(async (job) => readStackPlan(job, site, path)),
    graph: () =>
      outcomeOf(async (job) => {
        const { options } = await runtimeFor(job, site, job.take(loadStackAt(job, site)), DEFAULT_WORKSPACE, {
          signal,
        });
        return job.take(await stackGraph(options));
      }),
    state: {
      read: () => outcomeOf(async (job) => veiled(stackStateIn(await open(job)))),
      describe: () =>
        outcomeOf(async (job) => {
          const state = stackStateIn(await open(job));
          return veiled({ state, schemas: await schemasFor(job, site, state) });
        }),
      pull: (component) => outcomeOf(async (job) => asString(job, await pull(job, component))).then(veiled),
      pullBytes: (component) => outcomeOf(async (job) => asBytes(await pull(job, component))).then(veiled),
      settle: (addresses) =>
        outcomeOf(async (job) =>
          settleWarnings(job, await open(job, { operation: "state settle", signal, warns: false }), addresses),
        ),
      push: (file, { component, force = false } = {}) =>
        outcomeOf(async (job) => {
          // A whole state may be the copy that a failed apply left, whose serial recovering would use up.
          const session = await open(job, { operation: "state push", signal, recovers: component !== undefined });
          if (component === undefined) await pushDeployment(job, session, file, force);
          else await pushComponent(job, site, session, component, file, force);
        }),
      forceUnlock: (id) => outcomeOf((job) => forceUnlock(job, storeOf(job, site, nameIn(job)), id)),
    },
  };
  return withCheckedArguments(calls, STACK);
}
