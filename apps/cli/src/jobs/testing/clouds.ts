import { startAzure } from "../../../../../tooling/testing/clouds/azure.mjs";
import { startGoogle } from "../../../../../tooling/testing/clouds/google.mjs";
import { startHcp } from "../../../../../tooling/testing/clouds/hcp.mjs";
import { assignments } from "./shared-project.ts";

const STARTS = { gcs: startGoogle, azurerm: startAzure, cloud: startHcp, remote: startHcp };

export type CloudType = keyof typeof STARTS;
export const CLOUD_TYPES = Object.keys(STARTS) as CloudType[];

export function blockOf(type: CloudType, settings: Record<string, unknown>, workspaces?: Record<string, unknown>) {
  const nested = workspaces ? `workspaces {\n${assignments(workspaces)}}\n` : "";
  return `terraform {\n${type === "cloud" ? type : `backend "${type}"`} {\n${assignments(settings)}${nested}}\n}`;
}

/** Starts a stand-in for the running test. `block` leads to one state on it, and `config` says the same as an object. */
export async function startCloud(type: CloudType) {
  const { env, settings } = await STARTS[type]();
  const workspaces = STARTS[type] === startHcp ? { name: "app" } : undefined;
  return { env, block: blockOf(type, settings, workspaces), config: { ...settings, workspaces } };
}
