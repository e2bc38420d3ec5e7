import type { InstanceKey } from "@planwalk/addrs";
import { type Evaluated, Instances } from "@planwalk/eval/internal";
import { type Expansion, hasKey } from "@planwalk/instances/internal";
import type { State, StoredInstance } from "@planwalk/states";
import { unknownValue } from "@planwalk/values";
import { addressIn, type ExpandedBlock } from "../walk/instance.ts";
import { widened } from "./stored-keys.ts";

export const ABSENT: Evaluated = { value: unknownValue(), isAbsent: true };

/** Whether a key is one that has left a `count` or a `for_each`, or that of a block which is no longer enabled. */
export function isSurplus(expansion: Expansion, key: InstanceKey): boolean {
  if (key === undefined) return expansion.kind === "disabled";
  const kind = typeof key === "number" ? "count" : typeof key === "string" ? "for_each" : undefined;
  return expansion.kind === kind && !hasKey(expansion, key);
}

export function surplusIn(state: State, expanded: ExpandedBlock): StoredInstance[] {
  if (expanded.block.resource.name.mode !== "managed") return [];
  const stored = [...state.instancesOf(addressIn(expanded, undefined).resourceText)];
  return stored.filter(({ address }) => isSurplus(expanded.expansion, address.key));
}

/** A run that only refreshes destroys nothing, so references still see the instances that are no longer declared. */
export function withSurplus(
  declared: Instances,
  { expansion, wait }: ExpandedBlock,
  surplus: ReadonlyMap<InstanceKey, Evaluated>,
): Instances {
  if (surplus.size === 0) return declared;
  const at = (key: InstanceKey) => (hasKey(expansion, key) ? declared.at(key) : (surplus.get(key) ?? ABSENT));
  return new Instances(widened(expansion, [...surplus.keys()]), at, wait);
}
