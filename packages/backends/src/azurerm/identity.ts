import { readFileSync } from "node:fs";
import type { TokenCredential } from "@azure/identity";
import { documentIn, type Exchange } from "../remote/exchange.ts";
import { filePath } from "../remote/file-path.ts";
import { explainAbsence } from "../remote/optional-sdk.ts";
import { BadSetting, required, type Surroundings, webAddress } from "../settings/kind.ts";
import { pemOf } from "./certificate.ts";
import type { Cloud } from "./cloud.ts";
import type { Settings } from "./settings.ts";
import { loginTransport } from "./transport.ts";

/**
 * Terraform's order: a certificate, a secret, OIDC, a managed identity, and the login of Azure's command line. One is
 * chosen, and if it fails no other account takes its place.
 */
export async function identityOf(
  settings: Settings,
  cloud: Cloud,
  surroundings: Surroundings,
  exchange: Exchange,
): Promise<TokenCredential> {
  const sdk = await import("@azure/identity").catch(explainAbsence("@azure/identity"));
  const textIn = (path?: string) => path && readFileSync(filePath(path, surroundings), "utf8").trim();
  const workload = settings.use_aks_workload_identity ? surroundings.env : {};
  const tenantId = settings.tenant_id || workload.AZURE_TENANT_ID;
  const clientId = settings.client_id || textIn(settings.client_id_file_path) || workload.AZURE_CLIENT_ID;
  const principal = () => [required("tenant_id", tenantId), required("client_id", clientId)] as const;
  // The authority is the one that the settings name, so Microsoft need not be asked whether it is genuine.
  const options = { authorityHost: cloud.login, disableInstanceDiscovery: true, httpClient: loginTransport(exchange) };

  if (settings.client_certificate || settings.client_certificate_path) {
    const { client_certificate: inline, client_certificate_path: path = "" } = settings;
    const archive = inline ? Buffer.from(inline, "base64") : readFileSync(filePath(path, surroundings));
    const certificate = await pemOf(archive, settings.client_certificate_password);
    return new sdk.ClientCertificateCredential(...principal(), { certificate }, options);
  }
  const secret = settings.client_secret || textIn(settings.client_secret_file_path);
  if (secret) return new sdk.ClientSecretCredential(...principal(), secret, options);
  if (settings.use_oidc || settings.use_aks_workload_identity) {
    const file = settings.oidc_token_file_path || workload.AZURE_FEDERATED_TOKEN_FILE;
    const assertion = async () => settings.oidc_token || textIn(file) || pipelineToken(settings, exchange);
    return new sdk.ClientAssertionCredential(...principal(), assertion, options);
  }
  if (settings.use_msi) {
    if (settings.msi_endpoint || settings.endpoint)
      throw new BadSetting("msi_endpoint", "is not supported. Set the variable AZURE_POD_IDENTITY_AUTHORITY_HOST");
    return new sdk.ManagedIdentityCredential({ clientId });
  }
  if (settings.use_cli === false) throw new BadSetting("use_cli", "is false, and no other credentials are given");
  return new sdk.AzureCliCredential(tenantId ? { tenantId } : { subscription: settings.subscription_id });
}

/** The job's own ID token, from Azure Pipelines if a service connection is named, and otherwise from GitHub Actions. */
async function pipelineToken(settings: Settings, exchange: Exchange): Promise<string> {
  const url = webAddress("oidc_request_url", required("oidc_request_url", settings.oidc_request_url));
  const headers = { authorization: `Bearer ${required("oidc_request_token", settings.oidc_request_token)}` };
  const connection = settings.ado_pipeline_service_connection_id;
  const query = connection
    ? { "api-version": "7.1", serviceConnectionId: connection }
    : { audience: "api://AzureADTokenExchange" };
  for (const [name, value] of Object.entries(query)) if (!url.searchParams.has(name)) url.searchParams.set(name, value);
  const posting = { method: "POST", headers: { ...headers, "content-type": "application/json" }, body: "" };
  const reply = await exchange({ url, headers, ...(connection && posting) });
  const { value, oidcToken } = documentIn<{ value: string; oidcToken: string }>(reply, "an OIDC token");
  const token = connection ? oidcToken : value;
  if (!token) throw new Error(`${url.host} gave no OIDC token`);
  return token;
}
