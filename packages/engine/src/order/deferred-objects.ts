import { ANY_KEY, covers, type InstanceAddress, isPartlyExpanded } from "@planwalk/addrs";
import type { Cause, DeferredChange } from "@planwalk/deferring";
import type { Change, Plan } from "@planwalk/plans";
import type { State, StoredInstance } from "@planwalk/states";
import { groupedBy } from "../multimap.ts";

/** An object that stays as it is in this round, and so goes on using what it used before. */
export interface DeferredObject {
  readonly address: InstanceAddress;
  readonly dependencies: readonly string[];
  readonly causes: readonly Cause[];
}

/** The stored objects behind deferred changes, those that an unknown expansion might claim included. */
export function deferredObjects(deferred: readonly DeferredChange<Change>[], state: State): DeferredObject[] {
  let byBlock: Map<string, StoredInstance[]> | undefined;
  const instancesUnder = (address: InstanceAddress): Iterable<StoredInstance> => {
    if (!isPartlyExpanded(address.module)) return state.instancesOf(address.resourceText);
    byBlock ??= groupedBy(state.instances(), (instance) => instance.address.configText);
    return (byBlock.get(address.configText) ?? []).filter((instance) => covers(address, instance.address));
  };
  return deferred.flatMap(({ change: { address, deposedKey }, causes }) => {
    if (address.resource.mode !== "managed") return [];
    if (address.key !== ANY_KEY) {
      const instance = state.instance(address);
      const object = deposedKey === undefined ? instance?.current : instance?.deposed.get(deposedKey);
      return object ? [{ address, dependencies: object.dependencies, causes }] : [];
    }
    return Array.from(instancesUnder(address), ({ address, current, deposed }) => {
      return {
        address,
        dependencies: [current, ...deposed.values()].flatMap((object) => object?.dependencies ?? []),
        causes,
      };
    });
  });
}

/** Whether a deferred object still depends on the object that a change replaces. */
export function usedByDeferred({ deferred, priorState }: Plan): (change: Change) => boolean {
  const users = new Map<string, Map<string, Set<string>>>();
  for (const { address, dependencies } of deferredObjects(deferred, priorState)) {
    for (const block of dependencies) {
      const byPath = users.get(block) ?? new Map<string, Set<string>>();
      users.set(
        block,
        byPath.set(
          address.module.path.text,
          (byPath.get(address.module.path.text) ?? new Set<string>()).add(address.module.text),
        ),
      );
    }
  }
  return ({ address: { configText, module } }) =>
    [...(users.get(configText) ?? [])].some(
      ([path, instances]) => path !== module.path.text || instances.has(module.text),
    );
}
