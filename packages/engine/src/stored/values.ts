import { ANY_KEY, type InstanceAddress, instanceAddress } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs";
import { type Evaluated, type Expanded, expandResource, Instances, type ModuleInstance } from "@planwalk/eval";
import { sensitivePaths } from "@planwalk/schema";
import { decodeObject, type State } from "@planwalk/states";
import { markPaths, type Value } from "@planwalk/values";
import type { Block } from "../program/block.ts";
import { blockIn } from "../program/program.ts";
import { eachInstance } from "../run/each-instance.ts";
import { type Instance, unknownInstance, unlistedInstances } from "../run/instance.ts";
import type { Pass } from "../run/pass.ts";
import { makeReadable, upgradingIn } from "./upgrade.ts";

/** Unknown if there is no object. One that there is must have been made readable. */
export function storedValue(state: State, address: InstanceAddress, block: Block): Value {
  const stored = state.instance(address)?.current;
  if (!stored) return unknownInstance(block);
  const decoded = decodeObject(stored, block.schema);
  if (!decoded.ok) throw new Error(`${address.text} was read before it had been upgraded.`);
  const { value } = decoded.value;
  return markPaths(value, sensitivePaths(block.schema.block, value), "sensitive");
}

interface Known {
  /** Opens an ephemeral instance. Without it they are all unknown. */
  readonly open: ((instance: Instance) => Promise<Evaluated | undefined>) | undefined;
  /** Reads a data source afresh. Without it, `valueAt` answers for those too. */
  readonly read?: (instance: Instance) => Promise<Evaluated | undefined>;
  /** The state that `valueAt` reads. Objects of an older schema are upgraded in it first. */
  readonly state: State;
  /** Which instances `valueAt` looks for in that state. By default all. */
  readonly isStored?: (address: InstanceAddress) => boolean;
  valueAt(address: InstanceAddress, block: Block): Evaluated;
  /** Told of each expansion, with the address of its resource. */
  expanded?(resource: string, expanded: Expanded): void;
}

/** Answers for a resource from what is known without planning it. */
export async function knownInstances(
  pass: Pass,
  module: ModuleInstance,
  resource: Resource,
  known: Known,
): Promise<Instances | undefined> {
  const block = blockIn(pass.run.program, module, resource);
  const expanded = block && (await expandResource(module, resource));
  if (!block || !expanded) return undefined;
  known.expanded?.(instanceAddress(module.address, resource.name, undefined).resourceText, expanded);
  if (expanded.keys[0] === ANY_KEY) return unlistedInstances(block, expanded);
  const work = { managed: undefined, data: known.read, ephemeral: known.open }[resource.name.mode];
  if (work) return eachInstance(pass, module, block, expanded, work);
  const addresses = expanded.keys.map((key) => instanceAddress(module.address, resource.name, key));
  const stored = known.isStored ? addresses.filter(known.isStored) : addresses;
  if (!(await makeReadable(pass, block, known.state, stored, upgradingIn(pass, known.state)))) return undefined;
  return new Instances(
    expanded.expansion,
    (key) => known.valueAt(instanceAddress(module.address, resource.name, key), block),
    expanded.wait,
  );
}

/** `storedValue` for a state that no longer changes, decoded once. */
export function storedValues(state: State): (address: InstanceAddress, block: Block) => Evaluated {
  const decoded = new Map<string, Evaluated>();
  return (address, block) => {
    const evaluated = decoded.get(address.text) ?? { value: storedValue(state, address, block) };
    decoded.set(address.text, evaluated);
    return evaluated;
  };
}
