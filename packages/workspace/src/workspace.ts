import type { Config } from "@planwalk/configs";
import type { Diagnostic, Outcome } from "@planwalk/diagnostics";
import { dependencyGraph, validate } from "@planwalk/engine";
import type { PlainObject } from "@planwalk/eval";
import { lockedVersions } from "@planwalk/installer";
import { planToJson } from "@planwalk/plans";
import type { ProviderSchema } from "@planwalk/schema";
import { isJsonObject, type Json } from "@planwalk/values";
import { checkArguments, withCheckedArguments } from "./edge/expect.ts";
import { OPEN_WORKSPACE, WORKSPACE } from "./edge/signatures.ts";
import { outputsOf } from "./edge/state.ts";
import { veiled, veiledOutcome } from "./edge/veil.ts";
import { type Job, outcomeOf, runJob } from "./job.ts";
import type { PlanOptions, RunOptions, WorkspaceOptions } from "./options.ts";
import { configurationJson } from "./reports/configuration-json.ts";
import { type Graph, planGraph } from "./reports/graph.ts";
import { providerSchemas } from "./reports/schemas.ts";
import { type ApplyResult, applyPlan } from "./runs/apply.ts";
import { type Evaluate, withConsole } from "./runs/console.ts";
import { type ConvergeOptions, type ConvergeResult, convergeRounds } from "./runs/converge.ts";
import { importObject } from "./runs/import.ts";
import { type InitOptions, type InstallingOptions, initialize, withModules } from "./runs/init.ts";
import { basisOf, planRound, replacementsIn, type WorkspacePlan, workspacePlan } from "./runs/plan.ts";
import { readPlanFile, writePlanFile } from "./runs/plan-file.ts";
import { engineFor, prepareRun } from "./runs/prepare.ts";
import { anySignal } from "./signals.ts";
import { readConfig } from "./site/configuration.ts";
import { siteOf } from "./site/site.ts";
import { type NamedWorkspaces, namedWorkspaces } from "./state/named-workspaces.ts";
import { openState, stateIn } from "./state/open.ts";
import { type Perform, type StateOperations, stateOperations } from "./state/operations.ts";
import { collectAssignments } from "./variables/sources.ts";

/**
 * Each call does a whole job: it reads the folder afresh, and settles only after the state is stored, the lock is
 * released and its providers have ended. Mistakes come back as diagnostics.
 */
export interface Workspace extends AsyncDisposable {
  /** Installs modules and providers, and gives their versions by source. */
  init(options?: InitOptions): Promise<Outcome<Readonly<Record<string, string>>>>;
  /** The part of `init` that installs modules. */
  getModules(options?: InstallingOptions): Promise<Outcome<void>>;
  validate(options?: RunOptions): Promise<readonly Diagnostic[]>;
  plan(options?: PlanOptions): Promise<WorkspacePlan>;
  /** One round. A plan is refused if the state has changed since it was made. */
  apply(plan: WorkspacePlan, options?: RunOptions): Promise<ApplyResult>;
  /** Plans and applies until nothing is deferred. */
  converge(options?: ConvergeOptions): Promise<ConvergeResult>;
  /** The root outputs in the stored state. No provider is started. */
  outputs(): Promise<Outcome<PlainObject>>;
  savePlan(plan: WorkspacePlan, path: string): Promise<Outcome<void>>;
  loadPlan(path: string): Promise<Outcome<WorkspacePlan>>;
  /** What `show -json` prints. */
  planJson(plan: WorkspacePlan): Promise<Outcome<Json>>;
  import(address: string, id: string, options?: RunOptions): Promise<Outcome<void>>;
  /** Lets `use` evaluate expressions against the configuration and the state. */
  console<T>(use: (evaluate: Evaluate) => Promise<T>, options?: RunOptions): Promise<Outcome<T>>;
  /** The dependencies between the configuration's blocks, or between the instances of a plan. */
  graph(options?: RunOptions & { readonly plan?: WorkspacePlan }): Promise<Outcome<Graph>>;
  configuration(options?: RunOptions): Promise<Outcome<Config>>;
  /** Of the providers that the configuration or the state needs, by source. */
  providerSchemas(options?: RunOptions): Promise<Outcome<ReadonlyMap<string, ProviderSchema>>>;
  /** As the lock file has them, by source. */
  providerVersions(): Promise<Outcome<Readonly<Record<string, string>>>>;
  readonly state: StateOperations;
  readonly workspaces: NamedWorkspaces;
  /** Cancels the calls that are still running, and waits for them. */
  close(): Promise<void>;
}

export type WorkspaceCalls = Omit<Workspace, "close" | typeof Symbol.asyncDispose>;

export async function openWorkspace(workspaceOptions: WorkspaceOptions = {}): Promise<Workspace> {
  checkArguments("openWorkspace", OPEN_WORKSPACE, [workspaceOptions]);
  const closing = new AbortController();
  const site = siteOf({ ...workspaceOptions, signal: anySignal(closing.signal, workspaceOptions.signal) });
  const running = new Set<Promise<unknown>>();

  /** Runs a call with a signal that `close` aborts too. */
  async function track<O extends RunOptions, T>(options: O, call: (options: O) => Promise<T>): Promise<T> {
    const promise = call({ ...options, signal: anySignal(site.options.signal, options.signal) });
    running.add(promise);
    try {
      return await promise;
    } finally {
      running.delete(promise);
    }
  }
  const run = <O extends RunOptions, T>(options: O, work: (job: Job, options: O) => Promise<T>) =>
    track(options, (options) => outcomeOf((job) => work(job, options)));
  const perform: Perform = (work) => run({}, (job, { signal }: RunOptions) => work(job, signal));
  const configOf = (job: Job, options: RunOptions) => readConfig(job, site, collectAssignments(site, options));

  async function close(): Promise<void> {
    closing.abort();
    await Promise.allSettled(running);
  }

  const state = stateOperations(site, perform);
  const calls: WorkspaceCalls = {
    init: (options = {}) => run(options, (job, options) => initialize(job, site, options)),
    getModules: (options = {}) => run(options, async (job, options) => void (await withModules(job, site, options))),
    async validate(options = {}) {
      const { diagnostics } = await run(options, async (job, options) => {
        const engine = await engineFor(job, site, configOf(job, options), options);
        job.report(await validate(engine.options));
      });
      return diagnostics;
    },
    plan: (options = {}) =>
      track(options, async (options) => {
        const { finished, diagnostics } = await runJob(async (job) => {
          const replace = replacementsIn(job, options);
          return planRound(job, await prepareRun(job, site, options, "plan"), options, replace);
        });
        return workspacePlan(finished?.value.basis, diagnostics);
      }),
    apply: (plan, options = {}) => track(options, (options) => applyPlan(site, plan, options)),
    converge: (options = {}) => track(options, (options) => convergeRounds(site, options)),
    outputs: () => perform(async (job) => outputsOf(stateIn(await openState(job, site)))),
    savePlan: (plan, path) => perform(async (job) => writePlanFile(job, site, basisOf(job, plan), path)),
    loadPlan: (path) => perform(async (job) => workspacePlan(readPlanFile(job, site, path), [])),
    planJson: (plan) =>
      perform(async (job) => {
        const { config, plan: details } = basisOf(job, plan);
        const json = job.take(planToJson(details));
        return isJsonObject(json) ? { ...json, configuration: configurationJson(config, details.schemas) } : json;
      }).then(veiled),
    import: (address, id, options = {}) =>
      run(options, (job, options) => importObject(job, site, address, id, options)),
    console: (use, options = {}) => run(options, (job, options) => withConsole(job, site, options, use)),
    graph: (options = {}) =>
      run(options, async (job, options) => {
        const basis = options.plan && basisOf(job, options.plan);
        const engine = await engineFor(job, site, basis?.config ?? configOf(job, options), options);
        const blocks = job.take(await dependencyGraph(engine.options));
        return basis ? planGraph(basis.plan, blocks) : blocks;
      }),
    configuration: (options = {}) => run(options, async (job, options) => veiled(configOf(job, options))),
    providerSchemas: (options = {}) =>
      run(options, async (job, options) => {
        const config = configOf(job, options);
        const state = stateIn(await openState(job, site, { rootFiles: config.root.files }));
        return providerSchemas(job, site, { config, state });
      }),
    providerVersions: () => perform(async (job) => job.take(lockedVersions(site.dir))),
    state: {
      ...state,
      read: () => state.read().then(veiledOutcome),
      pullBytes: () => state.pullBytes().then(veiled),
      describe: () => state.describe().then(veiledOutcome),
      list: (addresses) => state.list(addresses).then(veiledOutcome),
    },
    workspaces: namedWorkspaces(site, perform),
  };
  return { ...withCheckedArguments(calls, WORKSPACE), close, [Symbol.asyncDispose]: close };
}
