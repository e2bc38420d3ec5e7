import { DEFAULT_WORKSPACE } from "@planwalk/backends/internal";
import type { Diagnostic, Outcome } from "@planwalk/diagnostics";
import { failed, ok } from "@planwalk/diagnostics";
import {
  type JobEvent,
  type JobHandler,
  jobHandler,
  type StackConfig,
  type StackGraph,
  type StackPlan,
  type StackState,
  stackGraph,
  validateStack,
  withStackConsole,
} from "@planwalk/stack-runtime/internal";
import type { SchemaLookup, StoredText } from "@planwalk/states";
import { forceUnlock } from "../backend/force-unlock.ts";
import { withCheckedArguments } from "../edge/expect.ts";
import { STACK } from "../edge/signatures.ts";
import { veiled } from "../edge/veil.ts";
import { type Operation, outcomeOf, runOperation } from "../operation.ts";
import { type AppliedPlan, applyPlan, type Onward } from "../project/apply.ts";
import { convergeProject, type RunResult } from "../project/converge.ts";
import { type Preview, planProject } from "../project/plan.ts";
import { loadPlan, savePlan } from "../project/plan-file.ts";
import type { RoundOptions } from "../project/rounds.ts";
import { type Evaluate, evaluatingText } from "../root-module/console.ts";
import { anySignal } from "../signals.ts";
import { inTheClear } from "../state/encryption.ts";
import { checkWorkspaceName, type StateRequest } from "../state/open.ts";
import type { StateOperations } from "../state/operations.ts";
import { asBytes, asString } from "../state/pull.ts";
import { settleWarnings } from "../state/settle.ts";
import { workdirOf } from "../workdir/workdir.ts";
import { openDeployment, stackStateIn, storeOf } from "./backend.ts";
import { chooseDeployment, loadDeploymentsAt, loadStackAt } from "./configuration.ts";
import { listInstances, withMove, withoutInstances } from "./edit.ts";
import { initializeStack, type StackInitOptions } from "./init.ts";
import { type DeploymentPlan, runtimeOptionsFor, stackKind } from "./kind.ts";
import type { StackOperationOptions, StackOptions, StackPlanOptions } from "./options.ts";
import { pullFrom, pushComponent, pushDeployment, schemasFor } from "./state.ts";
import { checkDeployment } from "./variables.ts";
import { fingerprintOf } from "./workers.ts";

/** How an apply or a run ended, and the deployment's state. */
export type StackResult = RunResult<StackState>;
/** What shapes each round's plan, and who approves it. */
export type StackConvergeOptions = StackPlanOptions &
  Omit<RoundOptions<DeploymentPlan>, "approve"> &
  Pick<RoundOptions<StackPlan>, "approve">;

/** As with a workspace, each call is a whole operation, and mistakes come back as diagnostics. */
export interface Stack {
  /** Installs modules and providers, and gives the versions of those by source. */
  init(options?: StackInitOptions): Promise<Outcome<Readonly<Record<string, string>>>>;
  /** Of the components and of every deployment. */
  validate(): Promise<readonly Diagnostic[]>;
  plan(options?: StackPlanOptions & Preview): Promise<DeploymentPlan>;
  /** One round, unless told to go on. A plan is refused if the state has changed since it was made. */
  apply(
    plan: DeploymentPlan,
    options?: StackOperationOptions & Onward<DeploymentPlan>,
  ): Promise<AppliedPlan<StackState, DeploymentPlan>>;
  /** Plans and applies until nothing is deferred. */
  converge(options?: StackConvergeOptions): Promise<StackResult>;
  savePlan(plan: DeploymentPlan, path: string): Promise<Outcome<void>>;
  loadPlan(path: string): Promise<Outcome<DeploymentPlan>>;
  graph(): Promise<Outcome<StackGraph>>;
  /** The names of the deployments, each of which is opened by itself. */
  deployments(): Promise<Outcome<readonly string[]>>;
  /** Evaluates expressions in the root stack, where a component is its stored outputs, until `use` has ended. */
  console<T>(use: (evaluate: Evaluate) => Promise<T>, options?: StackOperationOptions): Promise<Outcome<T>>;
  /** Works for coordinators until `serve` has ended, which is given what does each job. It opens no state. */
  work(
    serve: (handler: JobHandler) => Promise<void>,
    options?: { readonly onJob?: (job: JobEvent) => void },
  ): Promise<Outcome<void>>;
  /** Addresses are full, as in `component.app.module.db.type.name`. */
  readonly state: Pick<StateOperations, "list" | "remove"> & {
    move(from: string, to: string, options?: { dryRun?: boolean }): ReturnType<StateOperations["move"]>;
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
  const workdir = workdirOf(stackOptions);
  const { deployment, signal } = stackOptions;
  const kind = stackKind(workdir, stackOptions);
  const runtimeOf = async (op: Operation, config: StackConfig) =>
    (await runtimeOptionsFor(op, workdir, { config, workspace: DEFAULT_WORKSPACE }, { signal })).options;
  const withSignal = <O extends { readonly signal?: AbortSignal }>(options: O): O => ({
    ...options,
    signal: anySignal(signal, options.signal),
  });
  const nameIn = (op: Operation) => chooseDeployment(op, workdir, deployment).name;
  const open = (op: Operation, request?: StateRequest) => openDeployment(op, workdir, nameIn(op), request);

  async function pull(op: Operation, component: string | undefined) {
    // The state of a deployment that is no longer declared must be reachable, to be moved to its new name.
    const named = deployment ? await openDeployment(op, workdir, checkWorkspaceName(op, deployment)) : undefined;
    return pullFrom(op, named?.file ? named : await open(op), component);
  }

  const edit = <T>(
    lockFor: string,
    dryRun: boolean | undefined,
    change: (op: Operation, state: StackState) => { state: StackState; result: T },
  ) =>
    outcomeOf(async (op) => {
      const session = await open(op, { lockFor, signal });
      const { state, result } = change(op, stackStateIn(session));
      if (!dryRun) op.check(await session.save(state));
      return result;
    });

  const calls: Stack = {
    init: (options = {}) => outcomeOf((op) => initializeStack(op, workdir, withSignal(options))),
    async validate() {
      const checked = await runOperation(async (op) => {
        const deployments = loadDeploymentsAt(op, workdir);
        op.report(deployments.diagnostics);
        const config = op.take(loadStackAt(op, workdir));
        for (const one of deployments.ok ? deployments.value : []) op.report(checkDeployment(config, one));
        op.report(await validateStack(await runtimeOf(op, config)));
      });
      return checked.diagnostics;
    },
    plan: (options = {}) => planProject(kind, withSignal(options)),
    apply: (plan, options = {}) => applyPlan(kind, plan, withSignal(options)),
    converge: ({ approve = () => true, ...options } = {}) =>
      convergeProject(kind, {
        ...withSignal(options),
        approve: ({ details }, round) => details !== undefined && approve(details, round),
      }),
    savePlan: (plan, path) => outcomeOf(async (op) => savePlan(op, kind, plan, path)),
    loadPlan: (path) => outcomeOf(async (op) => loadPlan(op, kind, path)),
    graph: () =>
      outcomeOf(async (op) => {
        const config = op.take(loadStackAt(op, workdir));
        return op.take(await stackGraph(await runtimeOf(op, config)));
      }),
    deployments: () => outcomeOf(async (op) => op.take(loadDeploymentsAt(op, workdir)).map(({ name }) => name)),
    console: (use, options = {}) =>
      outcomeOf(async (op) => {
        const inputs = await kind.read(op, options);
        const runtime = await runtimeOptionsFor(op, workdir, inputs, withSignal(options));
        const seen = { ...runtime.options, variables: inputs.variables, state: stackStateIn(await open(op)) };
        const { result, diagnostics } = await withStackConsole(seen, async (evaluate) =>
          ok(await use(evaluatingText(evaluate))),
        );
        return op.take(result ?? failed(diagnostics));
      }),
    work: (serve, { onJob } = {}) =>
      outcomeOf(async (op) => {
        const config = op.take(loadStackAt(op, workdir));
        const { options, versions } = await runtimeOptionsFor(
          op,
          workdir,
          { config, workspace: DEFAULT_WORKSPACE },
          {},
        );
        await serve(jobHandler({ config, host: options.host, fingerprint: fingerprintOf(config, versions) }, onJob));
      }),
    state: {
      list: (addresses = []) =>
        outcomeOf(async (op) => listInstances(op, stackStateIn(await open(op)), addresses)).then(veiled),
      move: (from, to, { dryRun } = {}) => edit("state mv", dryRun, (op, state) => withMove(op, state, from, to)),
      remove: (addresses, { dryRun } = {}) =>
        edit("state rm", dryRun, (op, state) =>
          addresses.length > 0 ? withoutInstances(op, state, addresses) : { state, result: [] },
        ),
      read: () => outcomeOf(async (op) => veiled(stackStateIn(await open(op)))),
      describe: () =>
        outcomeOf(async (op) => {
          const state = stackStateIn(await open(op));
          return veiled({ state, schemas: await schemasFor(op, workdir, state) });
        }),
      pull: (component) => outcomeOf(async (op) => asString(op, await pull(op, component))).then(veiled),
      pullBytes: (component) => outcomeOf(async (op) => asBytes(await pull(op, component))).then(veiled),
      settle: (addresses) =>
        outcomeOf(async (op) =>
          settleWarnings(op, await open(op, { lockFor: "state settle", signal, warns: false }), addresses),
        ),
      push: (given, { component, force = false } = {}) =>
        outcomeOf(async (op) => {
          // A whole state may be the copy that a failed apply left, whose serial recovering would use up.
          const session = await open(op, { lockFor: "state push", signal, recovers: component !== undefined });
          const file = await inTheClear(op, workdir, given);
          if (component === undefined) await pushDeployment(op, session, file, force);
          else await pushComponent(op, workdir, session, component, file, force);
        }),
      forceUnlock: (id) => outcomeOf((op) => forceUnlock(op, storeOf(op, workdir, nameIn(op)), id)),
    },
  };
  return withCheckedArguments(calls, STACK);
}
