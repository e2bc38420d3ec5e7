import type { InstanceAddress } from "@planwalk/addrs";
import { ok } from "@planwalk/diagnostics";
import { withSchemaMarks } from "@planwalk/schema/internal";
import type { State } from "@planwalk/states";
import type { Value } from "@planwalk/values";
import type { Block } from "../program/block.ts";
import { openEphemeral } from "../walk/ephemeral.ts";
import type { Instance } from "../walk/instance.ts";
import type { Operation } from "../walk/operation.ts";
import { startWalk, type Walk, type WalkOptions } from "../walk/walk.ts";
import { withStoredKeys } from "./stored-keys.ts";
import { knownInstances, storedValues } from "./values.ts";

/** A walk in which each resource is what is `planned` for it, or else what the state says. Nothing is evaluated until something asks for it. */
export function storedWalk(
  operation: Operation,
  given: State,
  options: Omit<WalkOptions, "phase">,
  planned?: ReadonlyMap<string, Value>,
): Walk {
  const state = given.clone();
  const stored = storedValues(state);
  const known = {
    open: options.purpose === "console" ? undefined : (instance: Instance) => openEphemeral(walk, instance),
    state,
    isStored: ({ text }: InstanceAddress) => !planned?.has(text),
    valueAt(address: InstanceAddress, block: Block) {
      const value = planned?.get(address.text);
      return value ? { value: withSchemaMarks(value, block.schema.block) } : stored(address, block);
    },
  };
  const walk: Walk = startWalk(operation, {
    ...options,
    phase: {
      failedCondition: "warning",
      resource: (module, resource) => knownInstances(walk, module, resource, known),
      adjustExpansion: options.purpose === "console" ? undefined : withStoredKeys(state),
      unknownExpansion: () => ok(undefined),
    },
  });
  return walk;
}
