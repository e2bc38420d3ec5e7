import { DEFAULT_WORKSPACE } from "@planwalk/backends";
import type { Diagnostic, Outcome } from "@planwalk/diagnostics";
import {
  type StackConfig,
  type StackGraph,
  type StackPlan,
  type StackState,
  stackGraph,
  validateStack,
} from "@planwalk/stack-runtime";
import type { SchemaLookup, StoredText } from "@planwalk/states";
import { forceUnlock } from "../backend/force-unlock.ts";
import { withCheckedArguments } from "../edge/expect.ts";
import { STACK } from "../edge/signatures.ts";
import { veiled } from "../edge/veil.ts";
import { type Operation, outcomeOf, runOperation } from "../operation.ts";
import { applyPlan } from "../project/apply.ts";
import { convergeProject, type RoundOptions, type RunResult } from "../project/converge.ts";
import { planProject } from "../project/plan.ts";
import { loadPlan, savePlan } from "../project/plan-file.ts";
import { anySignal } from "../signals.ts";
import { checkWorkspaceName, type StateRequest } from "../state/open.ts";
import { asBytes, asString } from "../state/pull.ts";
import { settleWarnings } from "../state/settle.ts";
import { workdirOf } from "../workdir/workdir.ts";
import { openDeployment, stackStateIn, storeOf } from "./backend.ts";
import { chooseDeployment, loadDeploymentsAt, loadStackAt } from "./configuration.ts";
import { initializeStack, type StackInitOptions } from "./init.ts";
import { type DeploymentPlan, runtimeOptionsFor, stackKind } from "./kind.ts";
import type { StackOperationOptions, StackOptions, StackPlanOptions } from "./options.ts";
import { pullFrom, pushComponent, pushDeployment, schemasFor } from "./state.ts";
import { checkDeployment } from "./variables.ts";

export type StackResult = RunResult<StackState>;
export type StackConvergeOptions = StackPlanOptions &
  Omit<RoundOptions<DeploymentPlan>, "approve"> &
  Pick<RoundOptions<StackPlan>, "approve">;

/** As with a workspace, each call is a whole operation, and mistakes come back as diagnostics. */
export interface Stack {
  /** Installs modules and providers, and gives the versions of those by source. */
  init(options?: StackInitOptions): Promise<Outcome<Readonly<Record<string, string>>>>;
  /** Of the components and of every deployment. */
  validate(): Promise<readonly Diagnostic[]>;
  plan(options?: StackPlanOptions): Promise<DeploymentPlan>;
  /** One round. A plan is refused if the state has changed since it was made. */
  apply(plan: DeploymentPlan, options?: StackOperationOptions): Promise<StackResult>;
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
  const workdir = workdirOf(stackOptions);
  const { deployment, signal } = stackOptions;
  const kind = stackKind(workdir, deployment);
  const runtimeOf = async (operation: Operation, config: StackConfig) =>
    (await runtimeOptionsFor(operation, workdir, { config, workspace: DEFAULT_WORKSPACE }, { signal })).options;
  const withSignal = <O extends { readonly signal?: AbortSignal }>(options: O): O => ({
    ...options,
    signal: anySignal(signal, options.signal),
  });
  const nameIn = (operation: Operation) => chooseDeployment(operation, workdir, deployment).name;
  const open = (operation: Operation, request?: StateRequest) =>
    openDeployment(operation, workdir, nameIn(operation), request);

  async function pull(operation: Operation, component: string | undefined) {
    // The state of a deployment that is no longer declared must be reachable, to be moved to its new name.
    const named = deployment
      ? await openDeployment(operation, workdir, checkWorkspaceName(operation, deployment))
      : undefined;
    return pullFrom(operation, named?.file ? named : await open(operation), component);
  }

  const calls: Stack = {
    init: (options = {}) => outcomeOf((operation) => initializeStack(operation, workdir, withSignal(options))),
    async validate() {
      const checked = await runOperation(async (operation) => {
        const deployments = loadDeploymentsAt(operation, workdir);
        operation.report(deployments.diagnostics);
        const config = operation.take(loadStackAt(operation, workdir));
        for (const one of deployments.ok ? deployments.value : []) operation.report(checkDeployment(config, one));
        operation.report(await validateStack(await runtimeOf(operation, config)));
      });
      return checked.diagnostics;
    },
    plan: (options = {}) => planProject(kind, withSignal(options)),
    apply: async (plan, options = {}) => ({ ...(await applyPlan(kind, plan, withSignal(options))), rounds: 1 }),
    converge: ({ approve = () => true, ...options } = {}) =>
      convergeProject(kind, {
        ...withSignal(options),
        approve: ({ details }, round) => details !== undefined && approve(details, round),
      }),
    savePlan: (plan, path) => outcomeOf(async (operation) => savePlan(operation, kind, plan, path)),
    loadPlan: (path) => outcomeOf(async (operation) => loadPlan(operation, kind, path)),
    graph: () =>
      outcomeOf(async (operation) => {
        const config = operation.take(loadStackAt(operation, workdir));
        return operation.take(await stackGraph(await runtimeOf(operation, config)));
      }),
    state: {
      read: () => outcomeOf(async (operation) => veiled(stackStateIn(await open(operation)))),
      describe: () =>
        outcomeOf(async (operation) => {
          const state = stackStateIn(await open(operation));
          return veiled({ state, schemas: await schemasFor(operation, workdir, state) });
        }),
      pull: (component) =>
        outcomeOf(async (operation) => asString(operation, await pull(operation, component))).then(veiled),
      pullBytes: (component) => outcomeOf(async (operation) => asBytes(await pull(operation, component))).then(veiled),
      settle: (addresses) =>
        outcomeOf(async (operation) =>
          settleWarnings(
            operation,
            await open(operation, { lockFor: "state settle", signal, warns: false }),
            addresses,
          ),
        ),
      push: (file, { component, force = false } = {}) =>
        outcomeOf(async (operation) => {
          // A whole state may be the copy that a failed apply left, whose serial recovering would use up.
          const session = await open(operation, { lockFor: "state push", signal, recovers: component !== undefined });
          if (component === undefined) await pushDeployment(operation, session, file, force);
          else await pushComponent(operation, workdir, session, component, file, force);
        }),
      forceUnlock: (id) =>
        outcomeOf((operation) => forceUnlock(operation, storeOf(operation, workdir, nameIn(operation)), id)),
    },
  };
  return withCheckedArguments(calls, STACK);
}
