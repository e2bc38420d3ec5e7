import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import {
  decodeStackPlan,
  encodeStackPlan,
  planStack,
  recordedStack,
  type SavedStackPlan,
  type StackConfig,
  type StackPlan,
} from "@planwalk/stack-runtime";
import { veiled } from "../edge/veil.ts";
import type { Job } from "../job.ts";
import { readPlanBytes, writePlanBytes } from "../runs/plan-file.ts";
import type { Site } from "../site/site.ts";
import type { InputValue } from "../variables/values.ts";
import { stackStateIn } from "./backend.ts";
import { loadStackAt } from "./configuration.ts";
import type { StackPlanOptions } from "./options.ts";
import type { StackRun } from "./prepare.ts";

/** A plan with all that it was made from. */
interface Basis extends Omit<SavedStackPlan, "modules"> {
  readonly config: StackConfig;
  /** Absent for a plan that was read from a file. */
  readonly variables?: ReadonlyMap<string, InputValue>;
}

/** One round of one deployment. */
export class DeploymentPlan {
  /** False if there is an error among the diagnostics. Such a plan cannot be applied. */
  readonly ok: boolean;
  readonly diagnostics: readonly Diagnostic[];
  // Logging a plan must not show its variables.
  readonly #basis: Basis | undefined;
  #details: StackPlan | undefined;

  constructor(basis: Basis | undefined, diagnostics: readonly Diagnostic[]) {
    this.#basis = basis;
    this.diagnostics = diagnostics;
    this.ok = basis?.plan.root.errored === false && !hasErrors(diagnostics);
  }

  static basisOf(job: Job, plan: DeploymentPlan): Basis {
    if (!(#basis in plan)) throw new TypeError("Expected a plan that a stack has made or loaded.");
    return plan.#basis ?? job.fail("There is no plan", "The stack could not be planned.");
  }

  /** Absent if planning never began. */
  get deployment(): string | undefined {
    return this.#basis?.workspace;
  }

  /** As `@planwalk/stack-runtime` gives it. Absent if planning never began. */
  get details(): StackPlan | undefined {
    this.#details ??= veiled(this.#basis?.plan);
    return this.#details;
  }
}

/** Plans from the state as it is stored now. */
export async function planDeployment(job: Job, run: StackRun, { mode, refresh, replace }: StackPlanOptions) {
  const { runtime, variables, session, stateAddresses } = run;
  const { options, deployment: workspace, providerVersions } = runtime;
  const { plan, diagnostics } = await planStack({
    ...options,
    state: stackStateIn(session),
    variables,
    mode,
    refresh,
    replace,
  });
  job.report(diagnostics);
  const { lineage, serial = 0 } = session.file ?? {};
  const basis = plan && {
    plan,
    config: options.config,
    variables,
    lineage,
    serial,
    workspace,
    providerVersions,
    stateAddresses,
  };
  return { basis, plan, diagnostics };
}

export function writeStackPlan(job: Job, site: Site, plan: DeploymentPlan, path: string): void {
  const { config, variables: _, ...saved } = DeploymentPlan.basisOf(job, plan);
  writePlanBytes(job, site, path, encodeStackPlan({ ...saved, modules: config.folders }));
}

/** The configuration is the plan's own, whatever the folder holds by now. */
export function readStackPlan(job: Job, site: Site, path: string): DeploymentPlan {
  const { modules, ...saved } = job.take(decodeStackPlan(readPlanBytes(job, site, path), path));
  return new DeploymentPlan({ ...saved, config: job.take(loadStackAt(job, site, recordedStack(modules))) }, []);
}
