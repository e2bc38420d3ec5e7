import { ANY_KEY, covers, type InstanceAddress, isPartlyExpanded } from "@planwalk/addrs";
import { memoised } from "@planwalk/eval/internal";
import type { Change } from "@planwalk/plans";
import type { State, StoredInstance } from "@planwalk/states";
import { groupedBy } from "../basics/multimap.ts";
import { storedObjectIn } from "../basics/stored-object.ts";
import { type Dependency, dependencyReader } from "../order/dependencies.ts";
import type { Program } from "../program/program.ts";

/** An object that stays as it is in this round, and so goes on using what it used before. */
export interface DeferredObject {
  readonly address: InstanceAddress;
  readonly dependencies: readonly Dependency[];
}

export type ObjectsBehind = (deferred: Change) => readonly DeferredObject[];

/** The stored objects behind a deferred change, those that an unknown expansion might claim included. */
export function objectsBehind(program: Program, state: State): ObjectsBehind {
  const read = dependencyReader(program);
  const instancesUnder = storedUnder(state);
  return memoised((change) => {
    const { address } = change;
    if (address.resource.mode !== "managed") return [];
    if (address.key !== ANY_KEY) {
      const object = storedObjectIn(state, change);
      return object ? [{ address, dependencies: read(change, object.dependencies) }] : [];
    }
    return instancesUnder(address).map(({ address, current, deposed }) => {
      const names = [current, ...deposed.values()].flatMap((object) => object?.dependencies ?? []);
      return { address, dependencies: read({ address }, names) };
    });
  });
}

/** The stored instances that an unknown expansion might claim. */
export function storedUnder(state: State): (pattern: InstanceAddress) => StoredInstance[] {
  let byBlock: Map<string, StoredInstance[]> | undefined;
  return (pattern) => {
    if (!isPartlyExpanded(pattern.module)) return [...state.instancesOf(pattern.resourceText)];
    byBlock ??= groupedBy(state.instances(), ({ address }) => address.configText);
    return (byBlock.get(pattern.configText) ?? []).filter(({ address }) => covers(pattern, address));
  };
}
