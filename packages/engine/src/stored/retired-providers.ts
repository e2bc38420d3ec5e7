import type { InstanceAddress, ProviderAddress } from "@planwalk/addrs";
import { ok } from "@planwalk/diagnostics";
import type { State } from "@planwalk/states";
import type { Program } from "../program/program.ts";
import { openEphemeral } from "../walk/ephemeral.ts";
import type { Instance } from "../walk/instance.ts";
import type { Operation } from "../walk/operation.ts";
import { startWalk, type Walk, type WalkOptions } from "../walk/walk.ts";
import { readIfKnown } from "./import-walk.ts";
import { withStoredKeys } from "./stored-keys.ts";
import { knownInstances, storedValues } from "./values.ts";

/**
 * Rule: a provider configuration whose objects are all deleted, with something that it reads, is configured as in a
 * destroy. The configuration's own values would describe a world in which that is gone already.
 */
export function retiredProviders(
  { graph }: Program,
  isGiven: boolean,
  doomed: readonly { readonly address: InstanceAddress; readonly provider: ProviderAddress }[],
  isStillUsed: (provider: ProviderAddress) => boolean,
): ProviderAddress[] {
  const blocks = new Set(doomed.map(({ address }) => address.configText));
  const providers = new Map(doomed.map(({ provider }) => [provider.text, provider]));
  // Only the caller that gives a provider knows what it reads.
  const losesInput = ({ text }: ProviderAddress) =>
    isGiven || graph.dependenciesOf(graph.vertexOf(text)).some((block) => blocks.has(block));
  return [...providers.values()].filter((provider) => losesInput(provider) && !isStillUsed(provider));
}

/** In it resources are what the state says. Data sources are read again where they can be, as they may hold credentials. */
export function retiredWalk(operation: Operation, given: State, options: Omit<WalkOptions, "phase">): Walk {
  const state = given.clone();
  const stored = storedValues(state);
  const known = {
    state,
    valueAt: stored,
    open: (instance: Instance) => openEphemeral(walk, instance),
    async read(instance: Instance) {
      const read = await readIfKnown(state, instance);
      return read && !read.value.isWhollyKnown ? stored(instance.subject.address, instance.block) : read;
    },
  };
  const { rootProviders } = operation;
  const walk: Walk = startWalk(
    { ...operation, rootProviders: rootProviders && ((address) => rootProviders(address, { onlyDeletes: true })) },
    {
      ...options,
      phase: {
        failedCondition: "warning",
        resource: (module, resource) => knownInstances(walk, module, resource, known),
        adjustExpansion: withStoredKeys(state),
        unknownExpansion: () => ok(undefined),
      },
    },
  );
  return walk;
}
