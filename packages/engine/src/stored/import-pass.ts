import type { InstanceAddress } from "@planwalk/addrs";
import { ok } from "@planwalk/diagnostics";
import type { Evaluated } from "@planwalk/eval";
import { planRead, readDataSource, validateInstance } from "@planwalk/lifecycle";
import { type State, storeObject } from "@planwalk/states";
import type { InputValues } from "../options.ts";
import type { Block } from "../program/block.ts";
import { openEphemeral } from "../run/ephemeral.ts";
import { evaluateArguments, type Instance, unknownInstance } from "../run/instance.ts";
import { Pass } from "../run/pass.ts";
import type { Run } from "../run/run.ts";
import { knownInstances, storedValues } from "./values.ts";

/** Managed resources are what the state says. Data sources are read into it, since a provider may need them. */
export function importPass(run: Run, state: State, variables: InputValues): Pass {
  const stored = storedValues(state);
  const known = {
    state,
    open: openIfKnown,
    read: (instance: Instance) => readIfKnown(state, instance),
    valueAt: (address: InstanceAddress, block: Block) => ({
      ...stored(address, block),
      isAbsent: !state.instance(address)?.current,
    }),
  };
  const pass: Pass = new Pass(run, {
    variables,
    purpose: "plan",
    phase: {
      failedCondition: "warning",
      resource: (module, resource) => knownInstances(pass, module, resource, known),
      unknownExpansion: () => ok(undefined),
    },
  });
  return pass;
}

async function readIfKnown(state: State, instance: Instance): Promise<Evaluated | undefined> {
  const { pass, subject, provider } = instance;
  const config = await evaluateArguments(instance);
  if (!config || !pass.run.report(await validateInstance(subject, config.value))) return undefined;
  if (!config.value.isWhollyKnown || !provider.isWhollyKnown)
    return { value: planRead(subject, config.value, undefined).after };
  const object = pass.run.take(await readDataSource(subject, config.value))?.object;
  if (object) state.setObject(subject.address, subject.providerAddress, storeObject(object, subject.schema));
  return object && { value: object.value };
}

async function openIfKnown(instance: Instance): Promise<Evaluated | undefined> {
  return instance.provider.isWhollyKnown ? openEphemeral(instance) : { value: unknownInstance(instance.block) };
}
