import { ok } from "@planwalk/diagnostics";
import type { State } from "@planwalk/states";
import { openEphemeral } from "../walk/ephemeral.ts";
import type { Instance } from "../walk/instance.ts";
import type { Operation } from "../walk/operation.ts";
import { startWalk, type Walk, type WalkOptions } from "../walk/walk.ts";
import { withStoredKeys } from "./stored-keys.ts";
import { knownInstances, storedValues } from "./values.ts";

/** A walk in which each resource is what the state says. Nothing is evaluated until something asks for it. */
export function storedWalk(operation: Operation, given: State, options: Omit<WalkOptions, "phase">): Walk {
  const state = given.clone();
  const known = {
    open: options.purpose === "console" ? undefined : (instance: Instance) => openEphemeral(walk, instance),
    state,
    valueAt: storedValues(state),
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
