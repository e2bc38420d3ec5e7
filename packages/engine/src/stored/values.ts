import { ANY_KEY, type InstanceAddress } from "@planwalk/addrs";
import type { Resource } from "@planwalk/configs/internal";
import { FAILED, type OrFailed, ok } from "@planwalk/diagnostics/internal";
import { type Evaluated, Instances, type ModuleInstance, type Phase } from "@planwalk/eval/internal";
import { sensitivePaths } from "@planwalk/schema";
import { decodeObject, type State } from "@planwalk/states";
import { markPaths, type Value } from "@planwalk/values/internal";
import type { Block } from "../program/block.ts";
import { eachInstance } from "../walk/each-instance.ts";
import type { Opener } from "../walk/ephemeral.ts";
import {
  addressIn,
  type ExpandedBlock,
  expandBlock,
  type Instance,
  unknownInstance,
  unlistedInstances,
} from "../walk/instance.ts";
import type { Operation } from "../walk/operation.ts";
import { startWalk, type Walk, type WalkOptions } from "../walk/walk.ts";
import { surplusIn, withSurplus } from "./surplus.ts";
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
  readonly open: ((opener: Opener, instance: Instance) => Promise<OrFailed<Evaluated>>) | undefined;
  /** Reads a data source afresh. Without it, `valueAt` answers for those too. */
  readonly read?: (instance: Instance) => Promise<OrFailed<Evaluated>>;
  /** The state that `valueAt` reads. Objects of an older schema are upgraded in it first. */
  readonly state: State;
  /** Which instances `valueAt` looks for in that state. By default all. */
  readonly isStored?: (address: InstanceAddress) => boolean;
  valueAt(address: InstanceAddress, block: Block): Evaluated;
  /** Whether instances that have left a `count` or `for_each` count too. */
  readonly seesSurplus?: boolean;
  /** Told of each expansion. */
  readonly expanded?: ((expanded: ExpandedBlock) => void) | undefined;
}

/** A walk that plans nothing. Unless `phase` says otherwise, a failed condition warns and an unknown expansion passes. */
export function knownWalk(
  operation: Operation,
  options: Omit<WalkOptions, "phase">,
  known: Known,
  phase?: Partial<Phase>,
): Walk {
  const walk: Walk = startWalk(operation, {
    ...options,
    phase: {
      failedCondition: "warning",
      resource: (module, resource) => knownInstances(walk, module, resource, known),
      unknownExpansion: () => ok(undefined),
      ...phase,
    },
  });
  return walk;
}

async function knownInstances(
  walk: Walk,
  module: ModuleInstance,
  resource: Resource,
  known: Known,
): Promise<OrFailed<Instances>> {
  const expanded = await expandBlock(walk.program, module, resource);
  if (!expanded) return FAILED;
  known.expanded?.(expanded);
  const { block, keys, expansion, wait } = expanded;
  if (keys[0] === ANY_KEY) return unlistedInstances(expanded);
  const open = known.open?.bind(undefined, walk);
  const work = { managed: undefined, data: known.read, ephemeral: open }[resource.name.mode];
  if (work) return eachInstance(walk, expanded, work);

  const surplus = known.seesSurplus ? surplusIn(known.state, expanded).map(({ address }) => address) : [];
  const stored = [...keys.map((key) => addressIn(expanded, key)), ...surplus].filter(known.isStored ?? (() => true));
  const isReadable = await makeReadable(walk, block, known.state, stored, upgradingIn(walk.reporter, known.state));
  if (!isReadable) return FAILED;
  const declared = new Instances(expansion, (key) => known.valueAt(addressIn(expanded, key), block), wait);
  return withSurplus(
    declared,
    expanded,
    new Map(surplus.map((address) => [address.key, known.valueAt(address, block)])),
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
