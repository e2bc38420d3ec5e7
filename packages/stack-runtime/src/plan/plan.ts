import {
  type ComponentAddress,
  type InstanceAddress,
  parseInstanceInStack,
  parseStackTarget,
  reachesComponent,
} from "@planwalk/addrs/internal";
import { NEW_RUN, type Run, recalling, runToPlan } from "@planwalk/deferring/internal";
import { type Diagnostic, didYouMean, error, type Reporter, warning } from "@planwalk/diagnostics/internal";
import { addTo, type InputValues, type RefreshProgress, TARGETED, untilUnstuck } from "@planwalk/engine/internal";
import type { Change, Plan } from "@planwalk/plans";
import { unknownValue } from "@planwalk/values";
import { withKeptInputs } from "../component-run.ts";
import { ephemeralOutputsOf } from "../ephemeral-outputs.ts";
import { type StackOptions, withStackOperation } from "../operation.ts";
import { leftAlone, plannedOutputs } from "../outputs.ts";
import { storedProviders } from "../providers/stored.ts";
import { statementsIn, withMoves } from "../state/moves.ts";
import type { StackState } from "../state/stack-state.ts";
import { newLineage } from "../state/stack-state.ts";
import { checkStack } from "../validate.ts";
import { startWalk } from "../walk/stack-scope.ts";
import { awaitedIn } from "../walk/waits.ts";
import type { ComponentInstance, Phase, Unexpanded } from "../walk/walk.ts";
import { assemblePlan, type Round } from "./assemble.ts";
import { checkMovesAreLeft } from "./check-moves.ts";
import { alreadyGone, decideClaims, unclaimed } from "./claims.ts";
import { holdUnderDeferred } from "./hold.ts";
import { Leaving } from "./leaving.ts";
import { announce, neededBy, type Planning, planComponent } from "./planning.ts";
import { combinedPlan, type StackPlan } from "./stack-plan.ts";
import { EVERYTHING, reachOf } from "./targets.ts";

/** The state to plan from, and what shapes the plan. */
export interface StackPlanOptions extends StackOptions {
  /** Never changed. */
  readonly state: StackState;
  /** For the root stack's variables. */
  readonly variables?: InputValues;
  readonly mode?: Plan["mode"];
  /** Default true. */
  readonly refresh?: boolean | "minimal";
  /** Called after each object that is read. What remains is counted in the components that have begun. */
  readonly onRefresh?: ((progress: RefreshProgress) => void) | undefined;
  /** Full addresses of embedded stacks, components, or modules and resources in those. */
  readonly targets?: readonly string[] | undefined;
  /** Full addresses of resource instances: `component.a.type.name`. */
  readonly replace?: readonly string[];
  /** What the last round gave, or `convergeStack`. After the first round it decides `replace` and `refresh`. */
  readonly run?: Run | undefined;
}

/** A plan, unless planning never began, and all that was reported. */
export interface StackPlanResult {
  /** None if planning never began. After a later error it is partial, and cannot be applied. */
  readonly plan: StackPlan | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Validates the stack, then plans one round of all its components. */
export async function planStack(options: StackPlanOptions): Promise<StackPlanResult> {
  const { result, errors } = await untilUnstuck({
    ...options,
    run: options.run ?? NEW_RUN,
    plan: () => planOnce(options),
    wholeOf: ({ plan }) => plan && combinedPlan(plan),
    waiting(address) {
      const parsed = parseInstanceInStack(address.text);
      if (parsed.ok) options.onEvent?.({ type: "waiting", address, component: parsed.value.component });
    },
  });
  if (errors.length === 0 || !result.plan) return result;
  const root = { ...result.plan.root, errored: true, applyable: false };
  return { plan: { ...result.plan, root }, diagnostics: [...result.diagnostics, ...errors] };
}

async function planOnce(options: StackPlanOptions): Promise<StackPlanResult> {
  const { mode = "normal", variables = new Map(), config, host } = options;
  const run = runToPlan(options.run ?? NEW_RUN, options, host.clock.now());
  const { result, diagnostics } = await withStackOperation(options, async (operation) => {
    const { reporter } = operation;
    const targets = (options.targets ?? []).flatMap((text) => reporter.take(parseStackTarget(text)) || []);
    const needs = run.round === 1 || targets.length > 0 ? await checkStack(operation) : new Map();
    const moved = reporter.take(withMoves(options.state, statementsIn(config.root), () => newLineage(host)));
    const replace = replacements(reporter, run, mode);
    if (!moved || reporter.hasErrors) return undefined;
    const { state, moves } = moved;
    const planning = {
      ...{ operation, state, mode, run, replace, targets },
      reach: targets.length > 0 ? reachOf(targets, needs, { state, destroys: mode === "destroy" }) : EVERYTHING,
      storedProviders: storedProviders(operation, state, { purpose: "plan", variables }),
      planned: new Map(),
      refreshListener: summing(options.onRefresh),
    };
    return planComponents(planning, { variables, timestamp: run.timestamp, moves });
  });
  return { plan: result, diagnostics };
}

function replacements(reporter: Reporter, { replace }: Run, mode: Plan["mode"]): Planning["replace"] {
  const byComponent = new Map<string, InstanceAddress[]>();
  for (const text of replace) {
    const parsed = reporter.take(parseInstanceInStack(text));
    if (!parsed) continue;
    const { component, address } = parsed;
    if (mode !== "normal" || address.resource.mode !== "managed")
      reporter.report([
        error("Cannot replace", `${text} must be a managed resource, in a plan that may change objects.`),
      ]);
    addTo(byComponent, component.text, address);
  }
  return byComponent;
}

async function planComponents(
  planning: Planning,
  given: Pick<Round, "variables" | "timestamp" | "moves">,
): Promise<StackPlan> {
  const { operation, state, mode, run, reach, targets } = planning;
  const { variables, timestamp } = given;
  const { reporter } = operation;
  const awaited: string[] = [];
  const instances: ComponentInstance[] = [];
  const unexpanded: Unexpanded[] = [];
  const leaving = new Leaving(planning);
  const phase: Phase = {
    purpose: "plan",
    variables,
    keep(instance) {
      instances.push(instance);
      return reach(instance.address) ? planKept(planning, instance) : Promise.resolve(leftAlone(state, instance));
    },
    remove: (instance) => void instances.push(instance),
    lastValue: (instance) => leaving.lastValue(instance),
    ephemeralOutputs: (instance) => plannedEphemerals(planning, instance),
    unexpanded(block, behind) {
      unexpanded.push(block);
      awaited.push(...behind);
    },
    pendingIn: (blocks) => (mode === "normal" ? pendingIn(planning, blocks) : []),
    memory: recalling(run),
  };
  // Only a normal plan plans anything from what `timestamp()` and its kind give.
  const root = startWalk(operation, phase, {
    fate: mode === "destroy" ? "destroy" : "keep",
    state,
    timestamp,
    runsImpure: mode !== "normal",
  });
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
  const strays = reporter.hasErrors ? [] : unclaimed(reporter, state, claims, reach);
  const reached = new Map([...claims].filter(([, { address }]) => reach(address)));
  if (!reporter.hasErrors) reporter.report(checkTargets(targets, claims, run));
  reporter.report(checkMovesAreLeft(statementsIn(operation.config.root), [...planning.planned.values()]));
  for (const component of reporter.hasErrors ? [] : planning.replace.keys()) {
    if (!claims.has(component)) reporter.report([error("Cannot replace", `The stack has no ${component}.`)]);
  }
  if (!reporter.hasErrors) await holdUnderDeferred(planning, reached, awaited);
  if (!reporter.hasErrors && mode !== "refresh-only") await leaving.plan(reached);
  const dropped = mode === "refresh-only" ? [] : strays.map(({ address }) => address.text);
  // Only a placeholder or a stored instance in reach has anything to defer.
  const inReach = unexpanded.map((block) => {
    const isMeant = ({ text }: ComponentAddress) => text.startsWith(`${block.address}[`);
    return targets.length === 0 || [...reached.values()].some(({ address }) => isMeant(address))
      ? block
      : { ...block, defers: false };
  });
  return assemblePlan(planning, {
    ...given,
    root,
    unexpanded: inReach,
    dropped,
    alreadyGone: alreadyGone(state, reached),
  });
}

function checkTargets(targets: Planning["targets"], claims: ReadonlyMap<string, ComponentInstance>, { round }: Run) {
  if (targets.length === 0 || round > 1) return [];
  const addresses = Array.from(claims.values(), ({ address }) => address);
  const unmatched = targets.filter((target) => !addresses.some((address) => reachesComponent(target, address)));
  return [
    ...unmatched.map(({ text }) =>
      warning("A target matches no component", `The stack has nothing at ${text}.${didYouMean(text, claims.keys())}`),
    ),
    TARGETED,
  ];
}

/** As far as this plan knows them. */
async function plannedEphemerals({ operation, planned, state }: Planning, instance: ComponentInstance) {
  const own = planned.get(instance.address.text);
  if (own?.heldBy !== undefined || own?.plan.errored) return undefined;
  const stored = state.components.get(instance.address.text);
  return ephemeralOutputsOf(operation, instance, {
    stored,
    plan: instance.fate === "keep" ? own?.plan : undefined,
    purpose: "plan",
  });
}

function pendingIn(planning: Planning, blocks: ReadonlySet<string>): string[] {
  const changes = ({ action, address }: Change) => action !== "no-op" && address.resource.mode === "managed";
  return neededBy(planning, blocks).flatMap(({ address, plan }) => (plan.changes.some(changes) ? address.text : []));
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
      variables: withKeptInputs(given.inputs, planning.run.components?.get(instance.address.text)),
      dependencyPending: pendingIn(planning, await given.behind("depends_on")).length > 0,
      heldBy: awaitedIn(given.wait),
      dependencies: given.dependencies,
    }));
  if (!plan) return { value: unknownValue(), isComplete: false };
  return { value: plannedOutputs(instance.module, plan), isComplete: plan.complete };
}

/** Gives each component a listener, and tells the sum of what they hear. */
function summing(tell: StackPlanOptions["onRefresh"]): () => StackPlanOptions["onRefresh"] {
  let sum = { read: 0, remaining: 0 };
  return () => {
    let remaining = 0;
    return (own) => {
      sum = { read: sum.read + 1, remaining: sum.remaining - remaining + own.remaining };
      remaining = own.remaining;
      tell?.(sum);
    };
  };
}
