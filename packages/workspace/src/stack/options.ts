import type { ComponentEvent, StackEvent as RuntimeEvent, Workers } from "@planwalk/stack-runtime/internal";
import { guardedListener, isStepEvent } from "../edge/callbacks.ts";
import { type WorkspaceEvent, workspaceEvent } from "../edge/events.ts";
import type { Operation } from "../operation.ts";
import type { OperationOptions, PlanOptions, WorkspaceOptions } from "../options.ts";

/** Where a stack's files, state and providers come from. */
export interface StackOptions extends Omit<WorkspaceOptions, "statePaths"> {
  /** Needed if the folder declares several. */
  readonly deployment?: string;
  /** Plans and applies each component instance there, and not in this process. `@planwalk/temporal` gives them. */
  readonly workers?: Workers | undefined;
}

/** The address in an event about a resource is full: `component.a.type.name`. */
export type StackEvent = WorkspaceEvent | (Omit<ComponentEvent, "component"> & { readonly address: string });

export type StackOperationOptions = Omit<OperationOptions<StackEvent>, "askVariable">;
/** What shapes a deployment's plan. */
export type StackPlanOptions = StackOperationOptions &
  Pick<PlanOptions, "mode" | "refresh" | "onRefresh" | "targets" | "replace">;

/** The changes of a component are in the plan, so the events that carry them, and their secrets, are left out. */
export function listenerOf(
  op: Operation,
  given: StackOperationOptions["onEvent"],
): ((event: RuntimeEvent) => void) | undefined {
  const onEvent = guardedListener(op, "onEvent", given, isStepEvent);
  if (!onEvent) return undefined;
  return (event) => {
    if (event.type === "component") {
      const { component, ...facts } = event;
      onEvent({ ...facts, address: component.text });
    } else if (!("change" in event)) {
      const { component: _, ...inner } = event;
      onEvent(workspaceEvent(inner));
    }
  };
}
