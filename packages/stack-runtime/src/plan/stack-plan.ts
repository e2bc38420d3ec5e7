import { type ComponentAddress, instanceInStack } from "@planwalk/addrs/internal";
import { type Change, emptyDeferredModules, type Plan } from "@planwalk/plans/internal";
import type { ComponentAction } from "../events.ts";
import type { MadeMove } from "../state/moves.ts";
import type { Unexpanded } from "../walk/walk.ts";

export interface ComponentPlan {
  readonly address: ComponentAddress;
  readonly action: ComponentAction;
  /** The engine's, with the addresses that things have inside the module. */
  readonly plan: Plan;
  /** The component blocks that it needs. */
  readonly dependencies: readonly string[];
  /** Names what the whole of it waits for. Such an instance is not applied. */
  readonly heldBy?: string | undefined;
  /** All that it defers are destroys, for the sake of other components. Its outputs are final, and those go ahead. */
  readonly onlyHoldsDestroys?: boolean | undefined;
  /** Its providers that only delete are configured from the stored outputs of other components. */
  readonly usesStoredProviders?: boolean | undefined;
}

/** What one round will do to each component of a deployment. */
export interface StackPlan {
  /** The root stack's variables and outputs, and the verdicts on the whole. It has no changes of its own. */
  readonly root: Plan;
  /** In address order. */
  readonly components: readonly ComponentPlan[];
  /** Stored instances that have no block and no objects, and so leave the state unlisted. */
  readonly dropped: readonly string[];
  /** The declared instances that a destroy does not find in the state. Nothing is done for them. */
  readonly alreadyGone?: readonly string[] | undefined;
  readonly unexpanded: readonly Unexpanded[];
  /** What the stack's `moved` blocks do to the state, before anything else. */
  readonly moves?: readonly MadeMove[] | undefined;
}

export function isLeaving({ action }: ComponentPlan): boolean {
  return action === "delete" || action === "forget";
}

/** Every component's changes under their full addresses, for counting and reporting. It cannot be applied. */
export function combinedPlan({ root, components }: StackPlan): Plan {
  const gather = <T>(part: (plan: Plan, full: (change: Change) => Change, at: ComponentAddress) => readonly T[]) =>
    components.flatMap(({ address: at, plan }) => {
      const full = (change: Change) => ({
        ...change,
        address: instanceInStack(at, change.address),
        previousAddress: instanceInStack(at, change.previousAddress),
      });
      return part(plan, full, at);
    });
  return {
    ...root,
    changes: gather((plan, full) => plan.changes.map(full)),
    drift: gather((plan, full) => plan.drift.map(full)),
    invocations: gather(({ invocations = [] }, _, at) =>
      invocations.map(({ address, trigger, ...rest }) => ({
        ...rest,
        address: instanceInStack(at, address),
        trigger: trigger && { ...trigger, resource: instanceInStack(at, trigger.resource) },
      })),
    ),
    unread: components.reduce((sum, { plan }) => sum + (plan.unread ?? 0), 0),
    deferred: gather((plan, full, at) =>
      plan.deferred.map((one) => ({
        ...one,
        change: full(one.change),
        atStake: one.atStake?.map((address) => instanceInStack(at, address)),
      })),
    ),
    deferredModules: gather((plan, _, at) =>
      emptyDeferredModules(plan).map((one) => ({
        ...one,
        address: { ...one.address, text: `${at.text}.${one.address.text}` },
      })),
    ),
    owedReplacements: gather((plan, _, at) => plan.owedReplacements.map((address) => instanceInStack(at, address))),
  };
}
