import type { Diagnostic } from "@planwalk/diagnostics";
import type { Explainer, Setting } from "@planwalk/explain";
import {
  applyStack,
  combinedPlan,
  decodeStackPlan,
  encodeStackPlan,
  planStack,
  recordedStack,
  runnerOn,
  type StackConfig,
  type StackPlan,
  type StackState,
  stackRequirements,
} from "@planwalk/stack-runtime/internal";
import { veiled } from "../edge/veil.ts";
import type { Operation } from "../operation.ts";
import type { Inputs, Parts, ProjectKind } from "../project/kind.ts";
import { MadePlan, type PlanBasis } from "../project/made-plan.ts";
import { applyTimeValues } from "../variables/apply-time.ts";
import { collectAssignments } from "../variables/sources.ts";
import { engineHostOf } from "../workdir/host.ts";
import { openProviders } from "../workdir/providers.ts";
import type { Workdir } from "../workdir/workdir.ts";
import { STACK_FORMAT, stackStateIn, storeOf } from "./backend.ts";
import { chooseDeployment, loadStackAt } from "./configuration.ts";
import { listenerOf, type StackEvent, type StackOperationOptions, type StackOptions } from "./options.ts";
import { withOutsideValues } from "./outside.ts";
import { checkNothingIsStranded } from "./stranded.ts";
import { deploymentValues, stackValues } from "./variables.ts";
import { fingerprintOf } from "./workers.ts";

/** One round of one deployment. */
export class DeploymentPlan extends MadePlan<StackConfig, StackPlan> {
  constructor(basis: PlanBasis<StackConfig, StackPlan> | undefined, diagnostics: readonly Diagnostic[]) {
    super(basis, basis?.plan.root.errored === false, diagnostics);
  }

  protected async explain(config: StackConfig, plan: StackPlan, setting: Setting): Promise<Explainer> {
    return (await import("@planwalk/explain")).explainStackPlan(config, plan, setting);
  }

  /** Absent if planning never began. */
  get deployment(): string | undefined {
    return MadePlan.basisOf(this)?.workspace;
  }
}

export interface StackParts extends Parts {
  readonly config: StackConfig;
  readonly state: StackState;
  readonly plan: StackPlan;
  readonly event: StackEvent;
  readonly madePlan: DeploymentPlan;
  readonly shownState: StackState;
}

export function stackKind(workdir: Workdir, { deployment: wanted, workers }: StackOptions): ProjectKind<StackParts> {
  return {
    noun: "stack",
    workdir,
    format: STACK_FORMAT,
    MadePlan: DeploymentPlan,

    async read(op, options) {
      const config = op.take(loadStackAt(op, workdir));
      const deployment = await withOutsideValues(op, workdir, chooseDeployment(op, workdir, wanted));
      const variables = stackValues(op, config, deployment, collectAssignments(workdir, options));
      return { config, workspace: deployment.name, variables };
    },
    async reread(op, { config, plan: { root }, workspace, variables }, options) {
      if (wanted !== undefined && wanted !== workspace)
        op.fail("The plan is for another deployment", `It was made for "${workspace}", not for "${wanted}".`);
      // A saved plan has no ephemeral values, so the deployment's are read again.
      const needsValues = !variables && root.applyTimeVariables.length > 0;
      const remembered = needsValues
        ? deploymentValues(await withOutsideValues(op, workdir, chooseDeployment(op, workdir, workspace)))
        : variables;
      const values = applyTimeValues(root, collectAssignments(workdir, options), config.root.variables, remembered);
      return { config, workspace, variables: op.take(values) };
    },

    storeOf: (op, { workspace }) => storeOf(op, workdir, workspace),
    stateIn: stackStateIn,
    checkState: (op, { config, workspace }, session) =>
      checkNothingIsStranded(op, workdir, config, { name: workspace, session }),
    showState: (state) => veiled(state),

    async walksOf(op, inputs, _from, given) {
      const { options: local, versions } = await runtimeOptionsFor(op, workdir, inputs, given);
      const { config, workspace: deployment } = inputs;
      const basis = { deployment, parallelism: given.parallelism };
      const options = {
        ...local,
        runner: workers && runnerOn(workers, config, { ...basis, fingerprint: fingerprintOf(config, versions) }),
      };
      return {
        providerVersions: versions,
        plan: (request) => planStack({ ...options, ...request }),
        // All components write to one journal.
        apply: ({ keeper, ...request }) =>
          applyStack({ ...options, ...request, signal: keeper.signal, recorder: keeper.recorder.bind(keeper) }),
      };
    },
    wholeOf: combinedPlan,

    rootOf: ({ root }) => root,
    encode: ({ config, variables: _notStored, ...saved }) => encodeStackPlan({ ...saved, modules: config.folders }),
    decode(op, bytes, path) {
      const { modules, ...saved } = op.take(decodeStackPlan(bytes, path));
      return { ...saved, workdir, config: op.take(loadStackAt(op, workdir, recordedStack(modules))) };
    },
  };
}

/** What every call on the stack runtime needs. Its providers end with the operation. */
export async function runtimeOptionsFor(
  op: Operation,
  workdir: Workdir,
  { config, workspace }: Pick<Inputs<StackConfig>, "config" | "workspace">,
  { parallelism, signal, onEvent }: StackOperationOptions,
) {
  const ofStack = stackRequirements(config);
  const { factories, versions } = await openProviders(op, workdir, { ofStack }, signal);
  const modules = config.modules.flatMap((module) => module.config.modules);
  const host = await engineHostOf(workdir, { modules }, factories, workspace);
  return { options: { config, host, parallelism, signal, onEvent: listenerOf(op, onEvent) }, versions };
}
