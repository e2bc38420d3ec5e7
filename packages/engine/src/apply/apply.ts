import { type Diagnostic, error, warning } from "@planwalk/diagnostics/internal";
import type { ModuleInstance, Vertex } from "@planwalk/eval/internal";
import { hasKey } from "@planwalk/instances/internal";
import type { Change, Plan } from "@planwalk/plans";
import type { State } from "@planwalk/states";
import type { EngineOptions, InputValues } from "../basics/options.ts";
import { keepingOldObject } from "../deferral/kept-old-objects.ts";
import { dropContradictions } from "../order/contradictions.ts";
import type { Step } from "../order/step.ts";
import { stepsToApply } from "../order/step-graph.ts";
import { storeOutput } from "../plan/outputs.ts";
import { verticesInScope } from "../program/targeting.ts";
import { checkResults } from "../walk/checks.ts";
import { force } from "../walk/force.ts";
import { instanceAt } from "../walk/instance.ts";
import { type Operation, withOperation } from "../walk/operation.ts";
import { mayAsk } from "../walk/unknown-provider.ts";
import { closingEphemerals, type Walk } from "../walk/walk.ts";
import { applyInstance } from "./apply-instance.ts";
import { applyWalk, type Expansions } from "./apply-walk.ts";
import { destroyObject } from "./destroy-object.ts";
import { Progress, type Recorder } from "./progress.ts";
import { runSteps } from "./schedule.ts";

/** A plan to carry out, and where to record each step. */
export interface ApplyOptions extends EngineOptions {
  /** It must have been made from the same configuration. */
  readonly plan: Plan;
  /** The ephemeral ones. The plan has the rest. */
  readonly variables?: InputValues;
  readonly recorder?: Recorder;
}

/** The state as the apply left it, also after an error. */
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
  const { diagnostics } = await withOperation(options, state, (operation) =>
    applyPlan(operation, options, new Progress(operation, state, options.recorder)),
  );
  return { state, diagnostics };
}

async function applyPlan(
  operation: Operation,
  { plan, variables = new Map() }: ApplyOptions,
  progress: Progress,
): Promise<void> {
  const { program, reporter } = operation;
  const scope = plan.mode === "destroy" ? new Set<Vertex>() : verticesInScope(program.graph, plan.targets);
  const steps = reporter.take(
    stepsToApply(program, { ...plan, scope, keepingOldObject: keepingOldObject(program, plan) }),
  );
  if (!steps || reporter.hasErrors) return;
  dropContradictions(program, plan, progress.state);
  if (plan.targets.length > 0)
    reporter.report([warning("Only the targets were applied", "Plan again without -target to see what is left.")]);

  const expansions: Expansions = new Map();
  const walk = applyWalk(operation, plan, variables, progress, expansions);
  const outputs = new Map(plan.outputs.map((output) => [output.name, output]));
  const perform = async ({ work }: Step): Promise<boolean> => {
    if (reporter.mustStop()) return false;
    switch (work.kind) {
      case "join":
        return true;
      case "evaluate":
        return evaluate(walk.root, progress.state, work.vertex, outputs);
      case "forget":
        return progress.forget(work.change.address, work.change.provider, work.change.deposedKey).then(() => true);
      case "apply":
      case "destroy": {
        const hasSucceeded = await carryOut(walk, progress, expansions, work.kind, work.change);
        if (hasSucceeded && work.change.action !== "no-op") await progress.flush();
        return hasSucceeded;
      }
    }
  };
  await closingEphemerals(walk, () => runSteps(steps, perform));

  for (const { name, action, deferred } of plan.outputs)
    if (action === "delete" && !deferred) progress.state.outputs.delete(name);
  const passedInPlan = new Set(
    plan.checks.flatMap(({ configAddress, status }) => (status === "pass" ? [configAddress] : [])),
  );
  progress.state.checkResults =
    plan.mode === "destroy" ? [] : checkResults(walk, ({ name }) => passedInPlan.has(name), plan.checks);
}

async function evaluate(
  root: ModuleInstance,
  state: State,
  vertex: Vertex,
  planned: ReadonlyMap<string, Plan["outputs"][number]>,
): Promise<boolean> {
  if (!(await force(root, vertex, ({ kind }) => kind === "instance"))) return false;
  if (vertex.kind !== "output" || vertex.module.parent) return true;
  const { name, sensitive } = vertex.output;
  const result = root.output(vertex.output).result;
  const wouldLoseValue = result && !result.value.isWhollyKnown && state.outputs.has(name);
  if (result && !wouldLoseValue && planned.get(name)?.deferred === false)
    storeOutput(state, name, result.value, sensitive);
  return true;
}

async function carryOut(
  walk: Walk,
  progress: Progress,
  expansions: Expansions,
  kind: "apply" | "destroy",
  change: Change,
): Promise<boolean> {
  const { program, reporter, slots } = walk;
  const { address } = change;
  const block = program.blocks.get(address.configText);
  if (change.action === "no-op" && !block?.resource.preconditions.length && !block?.resource.postconditions.length)
    return true;
  const provider = await walk.provider(change.provider);
  if (!provider || (change.action !== "no-op" && !mayAsk(provider, reporter))) return false;
  if (kind === "destroy")
    return slots.run(async () => !reporter.mustStop() && destroyObject(progress, walk, provider.provider, change));

  const expanded = expansions.get(address.resourceText);
  if (!block || !expanded || !hasKey(expanded.expansion, address.key)) {
    const detail = `The plan has a change for ${address.text}, which the configuration no longer gives. Make a new plan.`;
    return reporter.report([error("Instances differ from the plan", detail, block?.resource.range)]);
  }
  return slots.run(() => {
    const instance = !reporter.mustStop() && instanceAt(walk, expanded, provider, address.key);
    return instance && applyInstance(progress, instance, change);
  });
}
