import { ANY_KEY, covers, type InstanceAddress, isPartlyExpanded } from "@planwalk/addrs";
import type { Cause, DeferredChange } from "@planwalk/deferring";
import type { Change } from "@planwalk/plans";
import type { State, StoredInstance } from "@planwalk/states";
import { groupedBy } from "../basics/multimap.ts";
import { storedObjectIn } from "../basics/stored-object.ts";
import type { Dependency, ReadDependencies } from "../order/dependencies.ts";

/** An object that stays as it is in this round, and so goes on using what it used before. */
export interface DeferredObject {
  readonly address: InstanceAddress;
  readonly dependencies: readonly Dependency[];
  readonly causes: readonly Cause[];
}

/** The stored objects behind deferred changes, those that an unknown expansion might claim included. */
export function deferredObjects(
  deferred: readonly Omit<DeferredChange<Change>, "reason">[],
  state: State,
  read: ReadDependencies,
): DeferredObject[] {
  let byBlock: Map<string, StoredInstance[]> | undefined;
  const instancesUnder = (address: InstanceAddress): Iterable<StoredInstance> => {
    if (!isPartlyExpanded(address.module)) return state.instancesOf(address.resourceText);
    byBlock ??= groupedBy(state.instances(), (instance) => instance.address.configText);
    return (byBlock.get(address.configText) ?? []).filter((instance) => covers(address, instance.address));
  };
  return deferred.flatMap(({ change, causes }) => {
    if (change.address.resource.mode !== "managed") return [];
    if (change.address.key !== ANY_KEY) {
      const object = storedObjectIn(state, change);
      return object ? [{ address: change.address, dependencies: read(change, object.dependencies), causes }] : [];
    }
    return Array.from(instancesUnder(change.address), ({ address, current, deposed }) => {
      const names = [current, ...deposed.values()].flatMap((object) => object?.dependencies ?? []);
      return { address, dependencies: read({ address }, names), causes };
    });
  });
}
