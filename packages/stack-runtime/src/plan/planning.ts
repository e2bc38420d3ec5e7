import type { InstanceAddress } from "@planwalk/addrs";
import type { OrFailed } from "@planwalk/diagnostics/internal";
import { type InputValues, type PlanOptions, plan } from "@planwalk/engine/internal";
import type { Plan } from "@planwalk/plans";
import { State } from "@planwalk/states";
import type { ComponentEvent } from "../events.ts";
import { reportComponent, type StackOperation } from "../operation.ts";
import type { StackState } from "../state/stack-state.ts";
import type { ComponentArguments, ComponentInstance } from "../walk/walk.ts";
import type { ComponentAction, ComponentPlan } from "./stack-plan.ts";

/** What the steps of one plan share. */
export interface Planning {
  readonly operation: StackOperation;
  readonly state: StackState;
  readonly mode: Plan["mode"];
  readonly refresh: boolean;
  /** By component. */
  readonly replace: ReadonlyMap<string, readonly InstanceAddress[]>;
  /** By address. */
  readonly planned: Map<string, ComponentPlan>;
}

interface Request extends Pick<PlanOptions, "mode" | "forget"> {
  readonly action: ComponentAction;
  readonly variables: InputValues | undefined;
  readonly heldBy: string | undefined;
  readonly dependencies: Iterable<string>;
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
  { providers }: ComponentArguments,
  { action, heldBy, dependencies, ...request }: Request,
): Promise<OrFailed<Plan>> {
  const { operation } = planning;
  const { address: component, module } = instance;
  announce(planning, instance, action, "begin");
  const { plan: made, diagnostics } = await plan({
    ...operation.engineOptions(component, module, providers),
    ...request,
    state: planning.state.components.get(component.text)?.state ?? new State(),
    refresh: planning.refresh && !request.forget,
    replace: request.mode === "normal" ? planning.replace.get(component.text) : undefined,
    deferredBy: heldBy,
  });
  const isSound = reportComponent(operation.reporter, component, diagnostics) && made !== undefined;
  if (made) {
    planning.planned.set(component.text, {
      address: component,
      action,
      plan: made,
      heldBy,
      dependencies: [...dependencies].sort(),
    });
    for (const change of made.drift) operation.emit({ type: "component-drift", component, change });
    for (const change of made.changes) operation.emit({ type: "component-change", component, change });
    for (const { change } of made.deferred) operation.emit({ type: "component-deferral", component, change });
  }
  announce(planning, instance, action, isSound ? "end" : "error");
  return isSound && made;
}
