import type { InstanceAddress } from "@planwalk/addrs";
import type { Run } from "@planwalk/deferring/internal";
import type { Plan } from "@planwalk/plans";
import type { PlanTarget } from "@planwalk/plans/internal";
import type { State } from "@planwalk/states";
import type { EngineOptions, InputValues } from "../basics/options.ts";
import { targetsOf } from "../program/targeting.ts";
import type { RefreshProgress } from "./refreshes.ts";

/** The state to plan from, and what shapes the plan. */
export interface PlanOptions extends EngineOptions {
  /** Never changed. */
  readonly state: State;
  readonly variables?: InputValues;
  readonly mode?: Plan["mode"];
  /** Default true. `"minimal"` plans from the state, and reads only the objects that would change. */
  readonly refresh?: boolean | "minimal";
  /** Called after each object that is read. */
  readonly onRefresh?: ((progress: RefreshProgress) => void) | undefined;
  /** What to limit the plan to. Or, if they are marked `isExcluded`, what to leave out with all that depends on it. */
  readonly targets?: readonly PlanTarget[];
  readonly replace?: readonly InstanceAddress[];
  /** The address of an action. The plan then runs it, and changes no object. */
  readonly invoke?: string | undefined;
  /** Default true. When false, an unknown `count` or `for_each` is an error, as in Terraform. */
  readonly allowDeferral?: boolean;
  /** Names something outside the configuration that is deferred, so that every change waits for it. */
  readonly deferredBy?: string;
  /** Objects that would be destroyed are only dropped from the state. */
  readonly forget?: boolean;
  /** Something outside the configuration that it comes after has a change pending, so its data sources wait for the apply. */
  readonly dependencyPending?: boolean;
  /** What the last round gave, or `converge`. After the first round it decides `replace` and `refresh`. By default a new run. */
  readonly run?: Run | undefined;
}

/** Why these options cannot go together, if they cannot. */
export function conflictIn({
  mode = "normal",
  refresh = true,
  replace = [],
  targets = [],
  invoke,
}: PlanOptions): string | undefined {
  if (invoke !== undefined && (mode === "destroy" || replace.length + targets.length > 0))
    return "A plan that invokes an action changes nothing, and has no other targets.";
  if (mode === "refresh-only" && !refresh) return "A refresh-only plan without refreshing would do nothing.";
  if (mode === "refresh-only" && refresh === "minimal")
    return "A refresh-only plan changes nothing, so it would read nothing.";
  if (mode !== "normal" && replace.length > 0) return `A ${mode} plan cannot replace anything.`;
  return undefined;
}

/** A plan that invokes an action only refreshes what the action reads. */
export function shapeOfInvoking({ invoke }: PlanOptions): Partial<PlanOptions> {
  return invoke === undefined ? {} : { mode: "refresh-only", targets: targetsOf({ invoked: invoke }) };
}
