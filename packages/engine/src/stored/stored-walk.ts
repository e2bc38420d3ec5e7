import type { InstanceAddress } from "@planwalk/addrs";
import { withSchemaMarks } from "@planwalk/schema/internal";
import type { State } from "@planwalk/states";
import type { Value } from "@planwalk/values";
import type { Block } from "../program/block.ts";
import { openEphemeral } from "../walk/ephemeral.ts";
import type { Operation } from "../walk/operation.ts";
import type { Walk, WalkOptions } from "../walk/walk.ts";
import { withStoredKeys } from "./stored-keys.ts";
import { knownWalk, storedValues } from "./values.ts";

/** A walk in which each resource is what is `planned` for it, or else what the state says. Nothing is evaluated until something asks for it. */
export function storedWalk(
  operation: Operation,
  given: State,
  options: Omit<WalkOptions, "phase">,
  planned?: ReadonlyMap<string, Value>,
): Walk {
  const state = given.clone();
  const stored = storedValues(state);
  const isConsole = options.purpose === "console";
  const known = {
    open: isConsole ? undefined : openEphemeral,
    state,
    isStored: ({ text }: InstanceAddress) => !planned?.has(text),
    valueAt(address: InstanceAddress, block: Block) {
      const value = planned?.get(address.text);
      return value ? { value: withSchemaMarks(value, block.schema.block) } : stored(address, block);
    },
  };
  return knownWalk(operation, options, known, { adjustExpansion: isConsole ? undefined : withStoredKeys(state) });
}
