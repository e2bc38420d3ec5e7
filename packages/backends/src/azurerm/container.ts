import type { ContainerClient } from "@azure/storage-blob";
import type { Exchange } from "../remote/exchange.ts";
import { explainAbsence } from "../remote/optional-sdk.ts";
import type { Surroundings } from "../settings/kind.ts";
import { accountIn } from "./account.ts";
import type { Cloud } from "./cloud.ts";
import { identityOf } from "./identity.ts";
import type { Settings } from "./settings.ts";
import { storageTransport } from "./transport.ts";

/** Reached by the first of: the access key, the SAS token, the identity itself, and a key that the identity looks up. */
export async function containerOf(
  settings: Settings,
  cloud: Cloud,
  surroundings: Surroundings,
  exchange: Exchange,
): Promise<ContainerClient> {
  const sdk = await import("@azure/storage-blob").catch(explainAbsence("@azure/storage-blob"));
  const { storage_account_name: name = "", container_name: container = "", access_key, sas_token } = settings;
  const identity = () => identityOf(settings, cloud, surroundings, exchange);
  const account = accountIn(cloud, settings, identity, surroundings.env, exchange);
  const endpoint = settings.lookup_blob_endpoint
    ? await account.blobEndpoint()
    : `https://${name}.blob.${cloud.storageSuffix}`;
  const url = new URL(encodeURIComponent(container), endpoint);
  const options = { httpClient: storageTransport(exchange), retryOptions: { maxTries: 1 } };

  if (!access_key && sas_token) {
    url.search = sas_token;
    return new sdk.ContainerClient(url.href, new sdk.AnonymousCredential(), options);
  }
  if (!access_key && settings.use_azuread_auth) return new sdk.ContainerClient(url.href, await identity(), options);
  const key = new sdk.StorageSharedKeyCredential(name, access_key || (await account.key()));
  return new sdk.ContainerClient(url.href, key, options);
}
