import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import { applyStack, convergeStack, type StackPlan, type StackState } from "@planwalk/stack-runtime";
import { veiled } from "../edge/veil.ts";
import { type Job, runJob } from "../job.ts";
import { checkProviders, checkState, failureStatus } from "../runs/apply.ts";
import { endOfRounds } from "../runs/converge.ts";
import { checkStateAddress } from "../runs/state-addresses.ts";
import { anySignal, letEventsIn } from "../signals.ts";
import type { Site } from "../site/site.ts";
import { StateKeeper } from "../state/keeper.ts";
import { applyTimeValues } from "../variables/apply-time.ts";
import { collectAssignments } from "../variables/sources.ts";
import { openStackStore, stackStateIn, storeOf } from "./backend.ts";
import { chooseDeployment } from "./configuration.ts";
import type { StackPlanOptions, StackRunOptions } from "./options.ts";
import { DeploymentPlan, planDeployment } from "./plan.ts";
import { prepareStackRun, runtimeFor, type StackRun } from "./prepare.ts";
import { deploymentValues } from "./variables.ts";

export interface StackResult {
  /** "deferred": all that was planned is done, and another round is needed. */
  readonly status: "complete" | "deferred" | "declined" | "failed" | "cancelled";
  readonly rounds: number;
  /** Absent if no apply began. */
  readonly state: StackState | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

export interface StackConvergeOptions extends StackPlanOptions {
  readonly maxRounds?: number;
  /** Sees each round's plan, also a failed one. The round waits for it. */
  readonly onPlan?: (plan: DeploymentPlan, round: number) => void;
  /** Without it every round is applied. */
  readonly approve?: (plan: StackPlan, round: number) => boolean | Promise<boolean>;
}

export async function applyDeploymentPlan(
  site: Site,
  wanted: string | undefined,
  made: DeploymentPlan,
  options: StackRunOptions,
): Promise<StackResult> {
  const { finished, diagnostics } = await runJob(async (job) => {
    if (!made.ok) job.fail("Cannot apply a failed plan", "Fix the errors that planning found, and plan again.");
    const basis = DeploymentPlan.basisOf(job, made);
    const { config, plan, workspace: name } = basis;
    if (wanted !== undefined && wanted !== name)
      job.fail("The plan is for another deployment", `It was made for "${name}", not for "${wanted}".`);
    // A saved plan has no ephemeral values, so the deployment's are read again.
    const needsValues = plan.root.applyTimeVariables.length > 0;
    const remembered =
      basis.variables ?? (needsValues ? deploymentValues(chooseDeployment(job, site, name)) : undefined);
    const assignments = collectAssignments(site, { ...options, onEvent: undefined });
    const variables = job.take(applyTimeValues(plan.root, assignments, config.root.variables, remembered));
    const store = storeOf(job, site, name);
    checkStateAddress(job, site, basis, store);
    const session = await openStackStore(job, site, store, { operation: "apply", signal: options.signal });
    checkState(job, basis, session);
    const runtime = await runtimeFor(job, site, config, name, options);
    checkProviders(job, basis, runtime);
    return (await applyRound(job, site, { runtime, variables, session }, plan)).state;
  });
  const done = made.details?.root.complete ? "complete" : "deferred";
  return {
    status: hasErrors(diagnostics) ? failureStatus(options.signal) : done,
    rounds: 1,
    state: veiled(finished?.value),
    diagnostics,
  };
}

/** Plans and applies until nothing is deferred, under one lock. */
export async function convergeDeployment(
  site: Site,
  wanted: string | undefined,
  options: StackConvergeOptions,
): Promise<StackResult> {
  const { maxRounds, approve, onPlan, signal } = options;
  let state: StackState | undefined;
  const { finished, diagnostics } = await runJob(async (job) => {
    const run = await prepareStackRun(job, site, wanted, options, "apply");
    const ended = await convergeStack({
      maxRounds,
      approve: approve && ((plan, round) => approve(veiled(plan), round)),
      replace: options.replace,
      async plan(round, replace) {
        const planned = await planDeployment(job, run, { ...options, replace });
        await onPlan?.(new DeploymentPlan(planned.basis, job.diagnostics), round);
        return planned;
      },
      async apply(plan) {
        const applied = await applyRound(job, site, run, plan);
        state = applied.state;
        return applied;
      },
    });
    job.report(ended.diagnostics);
    return ended;
  });
  return { ...endOfRounds(finished?.value, diagnostics, signal), state: veiled(state), diagnostics };
}

/** All components write to one journal, and the state is stored however the apply ends. */
async function applyRound(job: Job, site: Site, { runtime, variables, session }: StackRun, plan: StackPlan) {
  await letEventsIn();
  const keeper = new StateKeeper(site, session, runtime.options.signal);
  const applied = await keeper.keep(
    applyStack({
      ...runtime.options,
      signal: anySignal(keeper.signal),
      plan,
      state: stackStateIn(session),
      variables: new Map([...variables].filter(([name]) => plan.root.applyTimeVariables.includes(name))),
      recorder: (whole, component) => keeper.recorder(whole, component),
    }),
  );
  job.report(applied.diagnostics);
  return applied;
}
