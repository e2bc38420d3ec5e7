import { ANY_KEY, covers, type InstanceAddress, isPartlyExpanded } from "@planwalk/addrs";
import type { Cause, DeferredChange } from "@planwalk/deferring";
import type { Change, Plan } from "@planwalk/plans";
import type { State, StoredInstance } from "@planwalk/states";
import { groupedBy } from "../multimap.ts";
import type { Program } from "../program/program.ts";
import { storedObjectIn } from "../stored-object.ts";
import { type Dependency, DependencyIndex, dependencyReader, type ReadDependencies } from "./dependencies.ts";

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

/** Rule: `create_before_destroy` keeps the old object, deposed, while a deferred one depends on it. */
export function keepingOldObject(program: Program, { changes, deferred, priorState }: Plan): Set<Change> {
  const replacements = changes.filter(({ action }) => action === "create-then-delete");
  if (replacements.length === 0) return new Set();
  const index = new DependencyIndex(replacements, ({ address }) => address);
  const users = deferredObjects(deferred, priorState, dependencyReader(program));
  const used = new Set(users.flatMap(({ dependencies }) => dependencies.map((each) => index.meantBy(each))));
  return new Set([...used].flatMap((list) => list ?? []));
}
