import { type Diagnostic, error, warning } from "@planwalk/diagnostics";
import { hasKey } from "@planwalk/instances";
import type { Change, Plan } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import { verticesInScope } from "../graph/targeting.ts";
import type { Vertex } from "../graph/vertex.ts";
import type { InputValues, RunOptions } from "../options.ts";
import { dropContradictions } from "../order/contradictions.ts";
import { keepingOldObject } from "../order/deferred-objects.ts";
import type { Step } from "../order/step.ts";
import { stepsToApply } from "../order/step-graph.ts";
import { storeOutput } from "../plan/outputs.ts";
import { checkResults } from "../run/checks.ts";
import { instanceAt } from "../run/instance.ts";
import type { Pass } from "../run/pass.ts";
import { type Run, withRun } from "../run/run.ts";
import { mayAsk } from "../run/unknown-provider.ts";
import { applyInstance } from "./apply-instance.ts";
import { applyPass, type Expansions } from "./apply-pass.ts";
import { destroyObject } from "./destroy-object.ts";
import { Progress, type Recorder } from "./progress.ts";
import { runSteps } from "./schedule.ts";

export interface ApplyOptions extends RunOptions {
  /** It must have been made from the same configuration. */
  readonly plan: Plan;
  /** The ephemeral ones. The plan has the rest. */
  readonly variables?: InputValues;
  readonly recorder?: Recorder;
}

export interface ApplyResult {
  /** To be stored whatever the diagnostics say: it holds all that was done. */
  readonly state: State;
  readonly diagnostics: readonly Diagnostic[];
}

/** Carries out one round. */
export async function apply(options: ApplyOptions): Promise<ApplyResult> {
  const { plan } = options;
  const state = plan.priorState.clone();
  const missing = plan.applyTimeVariables.filter((name) => !options.variables?.has(name));
  if (plan.errored)
    return { state, diagnostics: [error("The plan cannot be applied", "Planning failed, so it is not whole.")] };
  if (missing.length > 0) {
    return {
      state,
      diagnostics: [error("Ephemeral variables must be given again", `A plan does not keep ${missing.join(", ")}.`)],
    };
  }
  const { diagnostics } = await withRun(options, state, (run) =>
    applyPlan(run, options, new Progress(run, state, options.recorder)),
  );
  return { state, diagnostics };
}

async function applyPlan(run: Run, { plan, variables = new Map() }: ApplyOptions, progress: Progress): Promise<void> {
  const scope = plan.mode === "destroy" ? new Set<Vertex>() : verticesInScope(run.program.graph, plan.targets);
  const steps = run.take(
    stepsToApply(run.program, { ...plan, scope, keepingOldObject: keepingOldObject(run.program, plan) }),
  );
  if (!steps || run.hasErrors) return;
  dropContradictions(run.program, plan, progress.state);
  if (plan.targets.length > 0)
    run.report([warning("Only the targets were applied", "Plan again without -target to see what is left.")]);

  const expansions: Expansions = new Map();
  const pass = applyPass(run, plan, variables, progress, expansions);
  const outputs = new Map(plan.outputs.map((output) => [output.name, output]));
  const perform = async ({ work }: Step): Promise<boolean> => {
    if (run.mustStop()) return false;
    switch (work.kind) {
      case "join":
        return true;
      case "evaluate":
        return evaluate(pass, progress.state, work.vertex, outputs);
      case "forget":
        return progress.forget(work.change.address, work.change.provider, work.change.deposedKey).then(() => true);
      case "apply":
      case "destroy": {
        const hasSucceeded = await carryOut(pass, progress, expansions, work.kind, work.change);
        if (hasSucceeded && work.change.action !== "no-op") await progress.flush();
        return hasSucceeded;
      }
    }
  };
  await pass.around(() => runSteps(steps, perform));

  for (const { name, action, deferred } of plan.outputs)
    if (action === "delete" && !deferred) progress.state.outputs.delete(name);
  const passedInPlan = new Set(
    plan.checks.flatMap(({ configAddress, status }) => (status === "pass" ? [configAddress] : [])),
  );
  progress.state.checkResults =
    plan.mode === "destroy" ? [] : checkResults(pass, ({ name }) => passedInPlan.has(name), plan.checks);
}

async function evaluate(
  pass: Pass,
  state: State,
  vertex: Vertex,
  planned: ReadonlyMap<string, Plan["outputs"][number]>,
): Promise<boolean> {
  if (!(await pass.force(vertex, ({ kind }) => kind === "instance"))) return false;
  if (vertex.kind !== "output" || vertex.module.parent) return true;
  const { name, sensitive } = vertex.output;
  const result = pass.root.output(vertex.output).result;
  const wouldLoseValue = !result?.value.isWhollyKnown && state.outputs.has(name);
  if (result && !wouldLoseValue && planned.get(name)?.deferred === false)
    storeOutput(state, name, result.value, sensitive);
  return true;
}

async function carryOut(
  pass: Pass,
  progress: Progress,
  expansions: Expansions,
  kind: "apply" | "destroy",
  change: Change,
): Promise<boolean> {
  const { run } = pass;
  const { address } = change;
  const block = run.program.blocks.get(address.configText);
  if (change.action === "no-op" && !block?.resource.preconditions.length && !block?.resource.postconditions.length)
    return true;
  const provider = await pass.provider(change.provider);
  if (!provider || (change.action !== "no-op" && !mayAsk(pass, provider))) return false;
  if (kind === "destroy")
    return run.slots.run(async () => !run.mustStop() && destroyObject(progress, pass, provider.provider, change));

  const expanded = expansions.get(address.resourceText);
  if (!block || !expanded || !hasKey(expanded.expansion, address.key)) {
    const detail = `The plan has a change for ${address.text}, which the configuration no longer gives. Make a new plan.`;
    return run.report([error("Instances differ from the plan", detail, block?.resource.range)]);
  }
  return run.slots.run(() => {
    const instance = run.mustStop() ? undefined : instanceAt(pass, block, expanded, provider, address.key);
    return instance !== undefined && applyInstance(progress, instance, change);
  });
}
