import type { InstanceAddress } from "@planwalk/addrs";
import { FAILED, type OrFailed } from "@planwalk/diagnostics/internal";
import type { Evaluated } from "@planwalk/eval/internal";
import { planRead, readDataSource, validateInstance } from "@planwalk/lifecycle/internal";
import { type State, storeObject } from "@planwalk/states";
import type { InputValues } from "../basics/options.ts";
import type { Block } from "../program/block.ts";
import { type Opener, openEphemeral } from "../walk/ephemeral.ts";
import { type ExpandedBlock, evaluateArguments, type Instance, unknownInstance } from "../walk/instance.ts";
import type { Operation } from "../walk/operation.ts";
import type { Walk } from "../walk/walk.ts";
import { knownWalk, storedValues } from "./values.ts";

/** Managed resources are what the state says. Data sources are read into it, since a provider may need them. */
export function importWalk(
  operation: Operation,
  state: State,
  variables: InputValues,
  expanded?: (block: ExpandedBlock) => void,
): Walk {
  const stored = storedValues(state);
  const known = {
    state,
    expanded,
    open: openIfKnown,
    read: (instance: Instance) => readIfKnown(state, instance),
    valueAt: (address: InstanceAddress, block: Block) => ({
      ...stored(address, block),
      isAbsent: !state.instance(address)?.current,
    }),
  };
  return knownWalk(operation, { variables, purpose: "plan" }, known);
}

export async function readIfKnown(state: State, instance: Instance): Promise<OrFailed<Evaluated>> {
  const { site, subject, provider } = instance;
  const config = await evaluateArguments(instance);
  if (!config || !site.reporter.report(await validateInstance(subject, config.value))) return FAILED;
  if (!config.value.isWhollyKnown || !provider.isWhollyKnown)
    return { value: planRead(subject, config.value, undefined).after };
  const read = site.reporter.take(await readDataSource(subject, config.value));
  if (!read) return FAILED;
  const { object } = read;
  state.setObject(subject.address, subject.providerAddress, storeObject(object, subject.schema));
  return { value: object.value };
}

async function openIfKnown(opener: Opener, instance: Instance): Promise<OrFailed<Evaluated>> {
  return instance.provider.isWhollyKnown ? openEphemeral(opener, instance) : { value: unknownInstance(instance.block) };
}
