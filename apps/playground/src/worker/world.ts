import { type InstanceAddress, parseInstanceAddress } from "@planwalk/addrs";
import { TERRAFORM_VERSION } from "@planwalk/configs/internal";
import type { Outcome } from "@planwalk/diagnostics";
import { formatStateFile, parseStateFile, type State } from "@planwalk/states";
import type { World } from "../messages.ts";

/** What one round leaves to the next. */
export interface Progress {
  readonly state: State;
  readonly replace: readonly InstanceAddress[];
}

export function storeWorld({ state, replace }: Progress): World {
  return {
    kind: "stored",
    state: formatStateFile({ lineage: "playground", serial: 1, terraformVersion: TERRAFORM_VERSION, state }),
    owedReplacements: replace.map(({ text }) => text),
  };
}

export function restoreWorld(world: World & { kind: "stored" }): Progress {
  return {
    state: trusted(parseStateFile({ name: "terraform.tfstate", text: world.state })).state,
    replace: world.owedReplacements.map((text) => trusted(parseInstanceAddress(text))),
  };
}

/** No user touches these texts, so a failure to read one is a bug. */
function trusted<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value;
  throw new Error(`The stored state cannot be read: ${outcome.diagnostics[0]?.detail}`);
}
