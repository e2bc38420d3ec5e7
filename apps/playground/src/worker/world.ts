import { TERRAFORM_VERSION } from "@planwalk/configs/internal";
import { renderDiagnostics, renderState } from "@planwalk/render";
import { formatStateFile, parseStateFile, type State } from "@planwalk/states";
import type { World } from "../messages.ts";
import { providerSchemas } from "./host.ts";
import { linesOf } from "./report/excerpt.ts";

const STYLE = { color: true };

/** By the providers' own schemas, since there may be no plan to take them from. */
async function textOf(state: State): Promise<string> {
  const text = renderState(state, await providerSchemas(), STYLE);
  return text.ok ? text.value : renderDiagnostics(text.diagnostics, STYLE);
}

export async function storeWorld(state: State): Promise<World> {
  const file = { lineage: "playground", serial: 1, terraformVersion: TERRAFORM_VERSION, state };
  return { kind: "stored", state: formatStateFile(file), text: linesOf(await textOf(state)) };
}

/** No user touches this text, and Reset drops it. */
export function restoreWorld(world: World & { kind: "stored" }): State {
  const parsed = parseStateFile({ name: "terraform.tfstate", text: world.state });
  if (parsed.ok) return parsed.value.state;
  throw new Error(`The stored state cannot be read: ${parsed.diagnostics[0]?.detail}`);
}
