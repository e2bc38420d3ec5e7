import { type InstanceAddress, parseInstanceInStack } from "@planwalk/addrs/internal";
import { type Diagnostic, error, type Reporter } from "@planwalk/diagnostics/internal";
import type { InputValues } from "@planwalk/engine/internal";
import type { Plan } from "@planwalk/plans";
import { unknownValue } from "@planwalk/values";
import { type StackOptions, withStackOperation } from "../operation.ts";
import { plannedOutputs } from "../outputs.ts";
import type { StackState } from "../state/stack-state.ts";
import { checkStack } from "../validate.ts";
import { startWalk } from "../walk/stack-scope.ts";
import { awaitedIn } from "../walk/waits.ts";
import type { ComponentInstance, Phase, Unexpanded } from "../walk/walk.ts";
import { assemblePlan } from "./assemble.ts";
import { decideClaims, unclaimed } from "./claims.ts";
import { Leaving } from "./leaving.ts";
import { announce, type Planning, planComponent } from "./planning.ts";
import type { StackPlan } from "./stack-plan.ts";

/** The state to plan from, and what shapes the plan. */
export interface StackPlanOptions extends StackOptions {
  /** Never changed. */
  readonly state: StackState;
  /** For the root stack's variables. */
  readonly variables?: InputValues;
  readonly mode?: Plan["mode"];
  /** Default true. */
  readonly refresh?: boolean;
  /** Full addresses of resource instances: `component.a.type.name`. */
  readonly replace?: readonly string[];
}

/** A plan, unless planning never began, and all that was reported. */
export interface StackPlanResult {
  /** None if planning never began. After a later error it is partial, and cannot be applied. */
  readonly plan: StackPlan | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Validates the stack, then plans one round of all its components. */
export async function planStack(options: StackPlanOptions): Promise<StackPlanResult> {
  const { result, diagnostics } = await withStackOperation(options, async (operation) => {
    const { state, mode = "normal", refresh = true } = options;
    const planning = {
      operation,
      state,
      mode,
      refresh,
      replace: replacements(operation.reporter, options),
      planned: new Map(),
    };
    await checkStack(operation);
    return operation.reporter.hasErrors ? undefined : planRound(planning, options.variables ?? new Map());
  });
  return { plan: result, diagnostics };
}

function replacements(reporter: Reporter, { replace = [], mode = "normal" }: StackPlanOptions): Planning["replace"] {
  const byComponent = new Map<string, InstanceAddress[]>();
  for (const text of replace) {
    const parsed = reporter.take(parseInstanceInStack(text));
    if (!parsed) continue;
    const { component, address } = parsed;
    if (mode !== "normal" || address.resource.mode !== "managed")
      reporter.report([
        error("Cannot replace", `${text} must be a managed resource, in a plan that may change objects.`),
      ]);
    byComponent.set(component.text, [...(byComponent.get(component.text) ?? []), address]);
  }
  return byComponent;
}

async function planRound(planning: Planning, variables: InputValues): Promise<StackPlan> {
  const { operation, state, mode } = planning;
  const { reporter, host } = operation;
  const timestamp = new Date(Math.floor(host.clock.now().getTime() / 1000) * 1000);
  const instances: ComponentInstance[] = [];
  const unexpanded: Unexpanded[] = [];
  const leaving = new Leaving(planning);
  const phase: Phase = {
    purpose: "plan",
    variables,
    keep(instance) {
      instances.push(instance);
      return planKept(planning, instance);
    },
    remove: (instance) => void instances.push(instance),
    lastValue: (instance) => leaving.lastValue(instance),
    unexpanded: (block) => unexpanded.push(block),
  };
  const root = startWalk(operation, phase, { fate: mode === "destroy" ? "destroy" : "keep", state, timestamp });
  // A mistake in a variable spoils all that follows, and the plan must keep even those that nothing reads.
  await Promise.all(
    Array.from(root.node.variables.keys(), (name) => root.names.byName.get(`var.${name}`)).map(
      (named) => named && root.named(named).promise,
    ),
  );
  if (!reporter.hasErrors) await root.visit();

  const { claims, diagnostics } = decideClaims(instances);
  reporter.report(diagnostics);
  // A block that failed to expand has claimed nothing, and must orphan nothing.
  const strays = reporter.hasErrors ? [] : unclaimed(reporter, state, claims);
  for (const component of reporter.hasErrors ? [] : planning.replace.keys()) {
    if (!claims.has(component)) reporter.report([error("Cannot replace", `The stack has no ${component}.`)]);
  }
  if (!reporter.hasErrors && mode !== "refresh-only") await leaving.plan(claims);
  const dropped = mode === "refresh-only" ? [] : strays.map(({ address }) => address.text);
  return assemblePlan(planning, { root, timestamp, variables, unexpanded, dropped });
}

/** A failed instance is unknown and holds back its dependents, so that they find only their own mistakes. */
async function planKept(planning: Planning, instance: ComponentInstance): ReturnType<Phase["keep"]> {
  const { mode, state } = planning;
  const action = mode === "refresh-only" ? "read" : state.components.has(instance.address.text) ? "update" : "create";
  announce(planning, instance, action, "pending");
  const given = await instance.arguments();
  if (!given) announce(planning, instance, action, "error");
  const plan =
    given &&
    (await planComponent(planning, instance, given, {
      action,
      mode,
      variables: given.inputs,
      heldBy: awaitedIn(given.wait),
      dependencies: given.dependencies,
    }));
  if (!plan) return { value: unknownValue(), isComplete: false };
  return { value: plannedOutputs(instance.module, plan), isComplete: plan.complete };
}
