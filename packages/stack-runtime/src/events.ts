import type { ComponentAddress } from "@planwalk/addrs/internal";
import type { EngineEvent } from "@planwalk/engine/internal";
import type { Change } from "@planwalk/plans";

export type ComponentAction = "create" | "update" | "read" | "delete" | "forget";

/** An instance is `pending` while it waits for others. It is `skipped` in an apply if it is deferred or they failed. */
export interface ComponentEvent {
  readonly type: "component";
  readonly phase: "plan" | "apply";
  readonly component: ComponentAddress;
  readonly action: ComponentAction;
  readonly status: "pending" | "begin" | "end" | "error" | "skipped";
}

/** Part of a component's plan. Its address is the one inside the module. */
interface ComponentChangeEvent {
  readonly type: "component-drift" | "component-change" | "component-deferral";
  readonly component: ComponentAddress;
  readonly change: Change;
}

/** The engine's events have full addresses: `component.a.type.name`. */
export type StackEvent =
  ComponentEvent | ComponentChangeEvent | (EngineEvent & { readonly component: ComponentAddress });
