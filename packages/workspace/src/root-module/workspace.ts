import type { Config } from "@planwalk/configs";
import type { Diagnostic, Outcome } from "@planwalk/diagnostics";
import { dependencyGraph } from "@planwalk/engine";
import type { PlainObject } from "@planwalk/eval";
import { lockedVersions } from "@planwalk/installer";
import { planToJson, withConfiguration } from "@planwalk/plans/internal";
import type { ProviderSchema } from "@planwalk/schema";
import { isJsonObject, type Json } from "@planwalk/values/internal";
import { checkArguments, withCheckedArguments } from "../edge/expect.ts";
import { OPEN_WORKSPACE, WORKSPACE } from "../edge/signatures.ts";
import { outputsOf } from "../edge/state.ts";
import { veiled, veiledOutcome } from "../edge/veil.ts";
import type { CleanUpOptions, TestDirectory, TestOptions, TestResult, WatchOptions } from "../module-tests/options.ts";
import { type Operation, outcomeOf } from "../operation.ts";
import type { OperationOptions, PlanOptions, WorkspaceOptions } from "../options.ts";
import { applyPlan } from "../project/apply.ts";
import { convergeProject } from "../project/converge.ts";
import { MadePlan } from "../project/made-plan.ts";
import { basisOf, type Preview, planProject } from "../project/plan.ts";
import { loadPlan, savePlan } from "../project/plan-file.ts";
import { type Graph, planGraph } from "../reports/graph.ts";
import { type CalledModule, calledModules } from "../reports/modules.ts";
import { providerSchemas } from "../reports/schemas.ts";
import { anySignal } from "../signals.ts";
import { type NamedWorkspaces, namedWorkspaces } from "../state/named-workspaces.ts";
import { openState, stateIn } from "../state/open.ts";
import { type Perform, type StateOperations, stateOperations } from "../state/operations.ts";
import { withOwnRegistry } from "../state/registry.ts";
import { readConfig } from "../workdir/configuration.ts";
import { dialectOf } from "../workdir/dialect.ts";
import { withVariablesOf, workdirOf } from "../workdir/workdir.ts";
import { type Evaluate, withConsole } from "./console.ts";
import { engineOptionsFor } from "./engine.ts";
import { type Generating, generatingInto } from "./generate.ts";
import { importObject } from "./import.ts";
import { type InitOptions, type InstallingOptions, initialize, withModules } from "./init.ts";
import { rootModuleKind } from "./kind.ts";
import type { WorkspacePlan } from "./made-plan.ts";
import type { ApplyOptions, ApplyResult, ConvergeOptions, ConvergeResult } from "./options.ts";
import { type LockProvidersOptions, lockFor, type MirrorProvidersOptions, mirrorFor } from "./provider-packages.ts";
import { type ValidateOptions, validateModule } from "./validate.ts";
import { configWithTests } from "./with-tests.ts";

/**
 * Each call is a whole operation: it reads the folder afresh, and ends only after the state is stored, the lock is
 * released and its providers have ended. Mistakes come back as diagnostics.
 */
export interface Workspace extends AsyncDisposable {
  /** Installs modules and providers, and gives their versions by source. */
  init(options?: InitOptions): Promise<Outcome<Readonly<Record<string, string>>>>;
  /** The part of `init` that installs modules. */
  getModules(options?: InstallingOptions & TestDirectory): Promise<Outcome<void>>;
  validate(options?: ValidateOptions): Promise<readonly Diagnostic[]>;
  /** Runs the module's test files. The workspace's own state is neither read nor written. */
  test(options?: TestOptions): Promise<TestResult>;
  /** Runs them, and then those that each change affects, until the call is cancelled. */
  watchTests(options: WatchOptions): Promise<Outcome<void>>;
  /** Destroys what earlier tests have left, and gives the addresses. */
  cleanUpTests(options?: CleanUpOptions): Promise<Outcome<readonly string[]>>;
  plan(options?: PlanOptions & Preview & Generating): Promise<WorkspacePlan>;
  /** One round, unless told to go on. A plan is refused if the state has changed since it was made. */
  apply(plan: WorkspacePlan, options?: ApplyOptions): Promise<ApplyResult>;
  /** Plans and applies until nothing is deferred. */
  converge(options?: ConvergeOptions): Promise<ConvergeResult>;
  /** The root outputs in the stored state. No provider is started. */
  outputs(): Promise<Outcome<PlainObject>>;
  savePlan(plan: WorkspacePlan, path: string): Promise<Outcome<void>>;
  loadPlan(path: string): Promise<Outcome<WorkspacePlan>>;
  /** What `show -json` prints. */
  planJson(plan: WorkspacePlan): Promise<Outcome<Json>>;
  import(address: string, id: string, options?: OperationOptions): Promise<Outcome<void>>;
  /** Lets `use` evaluate expressions against the configuration and the state, or against what a plan would make of them. */
  console<T>(
    use: (evaluate: Evaluate) => Promise<T>,
    options?: OperationOptions & { readonly plan?: WorkspacePlan },
  ): Promise<Outcome<T>>;
  /** The dependencies between the configuration's blocks, or between the instances of a plan. */
  graph(options?: OperationOptions & { readonly plan?: WorkspacePlan }): Promise<Outcome<Graph>>;
  /** With a `testDirectory`, its `modules` has those of the tests too. */
  configuration(options?: OperationOptions & TestDirectory): Promise<Outcome<Config>>;
  /** Whose language the folder is read in. */
  dialect(): Promise<Outcome<NonNullable<WorkspaceOptions["dialect"]>>>;
  /** The tree of module calls, with the versions that are installed. */
  modules(options?: OperationOptions): Promise<Outcome<readonly CalledModule[]>>;
  /** Of the providers that the configuration or the state needs, by source. */
  providerSchemas(options?: OperationOptions): Promise<Outcome<ReadonlyMap<string, ProviderSchema>>>;
  /** As the lock file has them, by source. */
  providerVersions(): Promise<Outcome<Readonly<Record<string, string>>>>;
  /** Adds the checksums of other platforms to the lock file, and gives the versions by source. */
  lockProviders(options?: LockProvidersOptions): Promise<Outcome<Readonly<Record<string, string>>>>;
  /** Downloads the providers into a folder that can serve as a mirror, and gives their versions by source. */
  mirrorProviders(path: string, options?: MirrorProvidersOptions): Promise<Outcome<Readonly<Record<string, string>>>>;
  readonly state: StateOperations;
  readonly workspaces: NamedWorkspaces;
  /** Cancels the calls that are still running, and waits for them. */
  close(): Promise<void>;
}

const moduleTests = () => import("../module-tests/test.ts");

const watching = () => import("../module-tests/watch.ts");

type WorkspaceCalls = Omit<Workspace, "close" | typeof Symbol.asyncDispose>;

/** Opens a root module, on disk or in memory. Nothing is read before the first call on it. */
export async function openWorkspace(workspaceOptions: WorkspaceOptions = {}): Promise<Workspace> {
  checkArguments("openWorkspace", OPEN_WORKSPACE, [workspaceOptions]);
  const closing = new AbortController();
  const workdir = workdirOf({ ...workspaceOptions, signal: anySignal(closing.signal, workspaceOptions.signal) });
  const kind = rootModuleKind(workdir);
  const running = new Set<Promise<unknown>>();

  /** Runs a call with a signal that `close` aborts too. */
  async function track<O extends OperationOptions, T>(options: O, call: (options: O) => Promise<T>): Promise<T> {
    const promise = call({ ...options, signal: anySignal(workdir.options.signal, options.signal) });
    running.add(promise);
    try {
      return await promise;
    } finally {
      running.delete(promise);
    }
  }
  /** Makes a call of some work, which then is one operation. */
  const operation =
    <O extends OperationOptions, T>(work: (op: Operation, options: O) => Promise<T>) =>
    (options = {} as O) =>
      track(options, (options) => outcomeOf((op) => work(op, options)));
  const perform: Perform = (work) => operation((op, { signal }) => work(op, signal))();

  async function close(): Promise<void> {
    closing.abort();
    await Promise.allSettled(running);
  }

  const state = stateOperations(workdir, perform);
  const calls: WorkspaceCalls = {
    init: operation((op, options) => initialize(op, workdir, options)),
    getModules: operation(async (op, options) => void (await withModules(op, workdir, options))),
    validate: async (given) =>
      (await operation((op, options) => validateModule(op, workdir, options))(given)).diagnostics,
    test: (options = {}) => track(options, async (options) => (await moduleTests()).testModule(workdir, options)),
    watchTests: operation(async (op, options: WatchOptions) => (await watching()).watchTests(op, workdir, options)),
    cleanUpTests: operation(async (op, options) => (await moduleTests()).cleanUpTests(op, workdir, options)),
    plan: (options = {}) =>
      track(options, ({ generateConfigOut: path, ...options }) =>
        planProject(path === undefined ? kind : generatingInto(kind, path), options),
      ),
    apply: (plan, options = {}) => track(options, (options) => applyPlan(kind, plan, options)),
    converge: (options = {}) => track(options, (options) => convergeProject(kind, options)),
    outputs: () => perform(async (op) => outputsOf(stateIn(await openState(op, workdir)))),
    savePlan: (plan, path) => perform(async (op) => savePlan(op, kind, plan, path)),
    loadPlan: (path) => perform(async (op) => loadPlan(op, kind, path)),
    planJson: (plan) =>
      perform(async (op) => {
        const { config, plan: details } = basisOf(op, kind, plan);
        const json = op.take(planToJson(details));
        return isJsonObject(json) ? withConfiguration(json, config, details.schemas) : json;
      }).then(veiled),
    import: (address, id, given) => operation((op, options) => importObject(op, workdir, address, id, options))(given),
    console: (use, { plan, ...given } = {}) =>
      operation((op, options) => withConsole(op, workdir, options, plan && basisOf(op, kind, plan), use))(given),
    graph: operation(async (op, options) => {
      const basis = options.plan && basisOf(op, kind, options.plan);
      const explainer = options.plan && (await MadePlan.explainerOf(options.plan));
      if (basis && explainer) return planGraph(basis.plan, explainer);
      const engine = await engineOptionsFor(op, workdir, { config: readConfig(op, workdir, options) }, options);
      return op.take(await dependencyGraph(engine.options));
    }),
    configuration: operation(async (op, options) =>
      veiled(await (options.testDirectory === undefined ? readConfig : configWithTests)(op, workdir, options)),
    ),
    modules: operation(async (op, options) => calledModules(op, workdir, readConfig(op, workdir, options))),
    providerSchemas: operation(async (op, options) => {
      const config = readConfig(op, workdir, options);
      const session = await openState(op, withVariablesOf(workdir, options), { rootFiles: config.root.files });
      return providerSchemas(op, workdir, { config, state: withOwnRegistry(config, stateIn(session)) });
    }),
    dialect: () => perform(async (op) => dialectOf(op, workdir).name),
    providerVersions: () => perform(async (op) => op.take(lockedVersions(workdir.dir))),
    lockProviders: operation((op, options) => lockFor(op, workdir, options)),
    mirrorProviders: (path, given) => operation((op, options) => mirrorFor(op, workdir, path, options))(given),
    state: {
      ...state,
      read: () => state.read().then(veiledOutcome),
      pullBytes: () => state.pullBytes().then(veiled),
      describe: () => state.describe().then(veiledOutcome),
      list: (addresses) => state.list(addresses).then(veiledOutcome),
    },
    workspaces: namedWorkspaces(workdir, perform),
  };
  return { ...withCheckedArguments(calls, WORKSPACE), close, [Symbol.asyncDispose]: close };
}
