import { TERRAFORM_VERSION } from "@planwalk/configs/internal";
import { formatStateFile, parseStateFile, type State } from "@planwalk/states";
import type { World } from "../messages.ts";

export function storeWorld(state: State): World {
  const file = { lineage: "playground", serial: 1, terraformVersion: TERRAFORM_VERSION, state };
  return { kind: "stored", state: formatStateFile(file) };
}

/** No user touches this text, so a failure to read it is a bug. */
export function restoreWorld(world: World & { kind: "stored" }): State {
  const parsed = parseStateFile({ name: "terraform.tfstate", text: world.state });
  if (parsed.ok) return parsed.value.state;
  throw new Error(`The stored state cannot be read: ${parsed.diagnostics[0]?.detail}`);
}
