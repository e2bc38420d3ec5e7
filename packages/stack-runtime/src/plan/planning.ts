import type { InstanceAddress } from "@planwalk/addrs";
import type { StackTarget } from "@planwalk/addrs/internal";
import type { Run } from "@planwalk/deferring";
import type { OrFailed } from "@planwalk/diagnostics/internal";
import { destroysSomething, groupedBy, type InputValues, type PlanOptions, TARGETED } from "@planwalk/engine/internal";
import { reachable } from "@planwalk/eval/internal";
import type { Plan } from "@planwalk/plans";
import { hasDeferrals } from "@planwalk/plans/internal";
import { State } from "@planwalk/states";
import { runOfComponent } from "../component-run.ts";
import type { ComponentAction, ComponentEvent } from "../events.ts";
import { jobFor, reportComponent, type StackOperation } from "../operation.ts";
import type { Providers } from "../providers/connect.ts";
import type { storedProviders } from "../providers/stored.ts";
import type { StackState } from "../state/stack-state.ts";
import type { ComponentArguments, ComponentInstance } from "../walk/walk.ts";
import type { ComponentPlan } from "./stack-plan.ts";
import type { Reach } from "./targets.ts";

/** What the steps of one plan share. */
export interface Planning {
  readonly operation: StackOperation;
  readonly state: StackState;
  readonly mode: Plan["mode"];
  readonly run: Run;
  readonly storedProviders: ReturnType<typeof storedProviders>;
  readonly targets: readonly StackTarget[];
  readonly reach: Reach;
  /** By component. */
  readonly replace: ReadonlyMap<string, readonly InstanceAddress[]>;
  /** By address. */
  readonly planned: Map<string, ComponentPlan>;
  refreshListener(): PlanOptions["onRefresh"];
}

interface Request extends Pick<PlanOptions, "mode" | "forget" | "dependencyPending"> {
  readonly action: ComponentAction;
  readonly variables: InputValues | undefined;
  readonly heldBy: string | undefined;
  readonly dependencies: Iterable<string>;
}

/** The planned instances of some component blocks, and of all that those need. */
export function neededBy({ planned }: Pick<Planning, "planned">, blocks: Iterable<string>): ComponentPlan[] {
  if (Array.from(blocks).length === 0) return [];
  const byBlock = groupedBy(planned.values(), ({ address }) => address.blockText);
  const members = (block: string) => byBlock.get(block) ?? [];
  return [...reachable(blocks, (block) => members(block).flatMap(({ dependencies }) => dependencies))].flatMap(members);
}

/** Whether it deletes objects, replaces none, and changes an output with that. */
export function losesOutput({ plan: { changes, outputs } }: ComponentPlan): boolean {
  const destroys = changes.filter(destroysSomething);
  return (
    destroys.length > 0 &&
    destroys.every(({ action }) => action === "delete") &&
    outputs.some(({ action }) => action !== "no-op")
  );
}

export function announce(
  { operation }: Planning,
  { address }: ComponentInstance,
  action: ComponentAction,
  status: ComponentEvent["status"],
): void {
  operation.emit({ type: "component", phase: "plan", component: address, action, status });
}

/** Has the engine plan one instance against its prior state. */
export async function planComponent(
  planning: Planning,
  instance: ComponentInstance,
  given: ComponentArguments,
  { action, heldBy, dependencies, ...request }: Request,
): Promise<OrFailed<Plan>> {
  const { operation } = planning;
  const { address: component } = instance;
  announce(planning, instance, action, "begin");
  let usesStoredProviders: true | undefined;
  const providers: Providers = async (address, use) => {
    const isRetired = use?.onlyDeletes && neededBy(planning, await given.behind("providers")).some(losesOutput);
    const stored = isRetired ? await planning.storedProviders(component) : undefined;
    if (stored) usesStoredProviders = true;
    return (stored ?? given.providers)(address);
  };
  const reach = planning.reach(component);
  const { plan: whole, diagnostics } = await operation.runner.plan(jobFor(operation, instance, providers), {
    ...request,
    state: planning.state.components.get(component.text)?.state ?? new State(),
    refresh: !request.forget && planning.run.refresh,
    onRefresh: planning.refreshListener(),
    run: runOfComponent(planning.run, component),
    replace: request.mode === "normal" ? planning.replace.get(component.text) : undefined,
    deferredBy: heldBy,
    targets: reach === "whole" ? undefined : reach,
  });
  // What lies outside the targets is not waited for.
  const made = whole?.targets.length ? { ...whole, complete: !whole.errored && !hasDeferrals(whole) } : whole;
  const said = diagnostics.filter(({ code }) => code !== TARGETED.code);
  const isSound = reportComponent(operation.reporter, component, said) && made !== undefined;
  if (made) {
    planning.planned.set(component.text, {
      address: component,
      action,
      plan: made,
      heldBy,
      usesStoredProviders,
      dependencies: [...dependencies].sort(),
    });
    for (const change of made.drift) operation.emit({ type: "component-drift", component, change });
    for (const change of made.changes) operation.emit({ type: "component-change", component, change });
    for (const { change } of made.deferred) operation.emit({ type: "component-deferral", component, change });
  }
  announce(planning, instance, action, isSound ? "end" : "error");
  return isSound && made;
}
