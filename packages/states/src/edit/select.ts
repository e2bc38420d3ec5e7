import {
  compareInstances,
  type InstanceAddress,
  instanceAddress,
  isPartlyExpanded,
  parseInstanceAddress,
  type Target,
  targetContains,
} from "@planwalk/addrs/internal";
import { type Diagnostic, error, failed, type Outcome } from "@planwalk/diagnostics";
import type { State, StoredInstance } from "../state.ts";

/** An address that a user gave for exactly one instance. */
export function parseOneInstance(text: string): Outcome<InstanceAddress> {
  const address = parseInstanceAddress(text);
  if (!address.ok || !isPartlyExpanded(address.value)) return address;
  return failed([error("Not a single instance", `${text} stands for many instances. Give the key of one.`)]);
}

export function inAddressOrder(instances: Iterable<StoredInstance>): StoredInstance[] {
  return [...instances].sort((a, b) => compareInstances(a.address, b.address));
}

/** The instances inside a module, of a resource, or at one address. */
export function instancesAt(state: State, target: Target): StoredInstance[] {
  if (target.kind === "module")
    return inAddressOrder([...state.instances()].filter((instance) => targetContains(target, instance.address)));
  const { resourceText } = instanceAddress(target.module, target.resource, undefined);
  const instances = [...state.instancesOf(resourceText)];
  return inAddressOrder(instances.filter(({ address }) => target.key === undefined || address.key === target.key));
}

export function nothingAt(address: string): Diagnostic {
  return error("Not in the state", `The state has nothing at ${address}. "planwalk state list" shows what it has.`);
}
