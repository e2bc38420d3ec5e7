import type { ProviderAddress } from "@planwalk/addrs";
import { needsOf, reachable, type Vertex } from "@planwalk/eval/internal";
import type { State } from "@planwalk/states";
import type { Program } from "../program/program.ts";
import { openEphemeral } from "../walk/ephemeral.ts";
import type { Instance } from "../walk/instance.ts";
import type { Operation } from "../walk/operation.ts";
import type { Walk, WalkOptions } from "../walk/walk.ts";
import { readIfKnown } from "./import-walk.ts";
import { withStoredKeys } from "./stored-keys.ts";
import { knownWalk, storedValues } from "./values.ts";

/**
 * Rule: a provider configuration whose objects are all deleted, with something that it reads, is configured as in a
 * destroy. The configuration's own values would describe a world in which that is gone already.
 */
export function losesWhatItReads(
  { graph }: Program,
  provider: ProviderAddress,
  blocks: { readonly deleting: ReadonlySet<string>; readonly creating: ReadonlySet<string> },
): boolean {
  const start = graph.vertexOf(provider.text);
  const isManaged = (vertex: Vertex) => vertex.kind === "resource" && vertex.block.resource.name.mode === "managed";
  const read = [...reachable(start ? [start] : [], (vertex) => (isManaged(vertex) ? [] : needsOf(vertex)))];
  if (read.some(({ name }) => blocks.deleting.has(name))) return true;
  // A delete further up counts too, unless the state lacks something that the provider reads.
  return (
    graph.dependenciesOf(start).some((name) => blocks.deleting.has(name)) &&
    !read.some(({ name }) => blocks.creating.has(name))
  );
}

/** In it resources are what the state says. Data sources are read again where they can be, as they may hold credentials. */
export function retiredWalk(operation: Operation, given: State, options: Omit<WalkOptions, "phase">): Walk {
  const state = given.clone();
  const stored = storedValues(state);
  const known = {
    state,
    valueAt: stored,
    open: openEphemeral,
    async read(instance: Instance) {
      const read = await readIfKnown(state, instance);
      return read && !read.value.isWhollyKnown ? stored(instance.subject.address, instance.block) : read;
    },
  };
  const { rootProviders: usual } = operation;
  const rootProviders = usual && ((address: ProviderAddress) => usual(address, { onlyDeletes: true }));
  return knownWalk({ ...operation, rootProviders }, options, known, { adjustExpansion: withStoredKeys(state) });
}
