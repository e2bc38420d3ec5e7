import { BadSetting, type Kind } from "../settings/kind.ts";
import type { Given } from "../settings/shape.ts";

export const shape = {
  storage_account_name: "string",
  container_name: "string",
  key: "string",
  snapshot: "bool",

  environment: "string",
  metadata_host: "string",
  subscription_id: "string",
  resource_group_name: "string",
  lookup_blob_endpoint: "bool",

  access_key: "string",
  sas_token: "string",
  use_azuread_auth: "bool",

  tenant_id: "string",
  client_id: "string",
  client_id_file_path: "string",
  client_certificate: "string",
  client_certificate_path: "string",
  client_certificate_password: "string",
  client_secret: "string",
  client_secret_file_path: "string",
  use_oidc: "bool",
  oidc_token: "string",
  oidc_token_file_path: "string",
  oidc_request_url: "string",
  oidc_request_token: "string",
  ado_pipeline_service_connection_id: "string",
  use_aks_workload_identity: "bool",
  use_msi: "bool",
  msi_endpoint: "string",
  endpoint: "string",
  use_cli: "bool",
} as const;

export type Settings = Given<typeof shape>;

const WITHOUT_VARIABLE = ["storage_account_name", "container_name", "key", "resource_group_name", "endpoint"];

export const variables: Kind<typeof shape>["variables"] = {
  ...Object.fromEntries(
    Object.keys(shape)
      .filter((name) => !WITHOUT_VARIABLE.includes(name))
      .map((name) => [name, [`ARM_${name.toUpperCase()}`]]),
  ),
  metadata_host: ["ARM_METADATA_HOSTNAME", "ARM_METADATA_HOST"],
  lookup_blob_endpoint: ["ARM_USE_DNS_ZONE_ENDPOINT"],
  use_azuread_auth: ["ARM_USE_AZUREAD"],
  oidc_request_url: ["ARM_OIDC_REQUEST_URL", "ACTIONS_ID_TOKEN_REQUEST_URL", "SYSTEM_OIDCREQUESTURI"],
  oidc_request_token: ["ARM_OIDC_REQUEST_TOKEN", "ACTIONS_ID_TOKEN_REQUEST_TOKEN", "SYSTEM_ACCESSTOKEN"],
  ado_pipeline_service_connection_id: [
    "ARM_ADO_PIPELINE_SERVICE_CONNECTION_ID",
    "ARM_OIDC_AZURE_SERVICE_CONNECTION_ID",
  ],
};

export function checkSettings(settings: Settings): void {
  // It becomes part of a host's name.
  if (!/^[a-z\d]{3,24}$/.test(settings.storage_account_name ?? ""))
    throw new BadSetting("storage_account_name", "must be 3 to 24 small letters and digits");
  if (settings.resource_group_name) return;
  if (!settings.access_key && !settings.sas_token && !settings.use_azuread_auth)
    throw new BadSetting("resource_group_name", 'is required without "access_key", "sas_token" or "use_azuread_auth"');
  if (settings.lookup_blob_endpoint) throw new BadSetting("lookup_blob_endpoint", 'needs "resource_group_name"');
}
