// A stand-in for the blob container "acme/states" and for Azure's login, written from the published APIs.
import { startHosts } from "./hosts.mjs";

const [LOGIN, MANAGER, BLOBS] = ["login.azure.test", "management.azure.test", "acme.blob.azure.test"];
const KEY = btoa("dummy");
const CLOUD = {
  name: "Test",
  authentication: {
    loginEndpoint: `https://${LOGIN}`,
    audiences: [`https://${MANAGER}`],
    tenant: "common",
    identityProvider: "AAD",
  },
  resourceManager: `https://${MANAGER}`,
  microsoftGraphResourceId: `https://${MANAGER}`,
  suffixes: { storage: "azure.test" },
};

const xml = (status, text, more) => [status, Buffer.from(text), { "content-type": "application/xml", ...more }];
const refusal = (status, code) =>
  xml(status, `<Error><Code>${code}</Code><Message>${code}</Message></Error>`, { "x-ms-error-code": code });
const metadataIn = (headers) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => name.startsWith("x-ms-meta-")));

function onLease(blob, headers) {
  const { "x-ms-lease-action": action, "x-ms-proposed-lease-id": proposed, "x-ms-lease-id": given } = headers;
  if (action === "acquire" && (blob.lease ?? proposed) !== proposed) return refusal(409, "LeaseAlreadyPresent");
  if (action === "release" && blob.lease !== given) return refusal(409, "LeaseIdMismatchWithLeaseOperation");
  blob.lease = proposed;
  return proposed ? [201, undefined, { "x-ms-lease-id": proposed }] : [200];
}

/** The token names what was shown for it. */
function login({ url, body }) {
  const base = `https://${LOGIN}/${url.pathname.split("/")[1]}`;
  if (url.pathname.endsWith("/openid-configuration")) {
    const endpoints = { authorization_endpoint: `${base}/authorize`, token_endpoint: `${base}/token` };
    return [200, { ...endpoints, issuer: `${base}/v2.0`, jwks_uri: `${base}/keys` }];
  }
  const form = new URLSearchParams(`${body}`);
  const token = `for-${form.get("client_secret") ?? form.get("client_assertion")}`;
  return [200, { token_type: "Bearer", expires_in: 3600, access_token: token }];
}

function manager({ url: { pathname } }) {
  if (pathname === "/metadata/endpoints") return [200, CLOUD];
  if (pathname.endsWith("/listKeys")) return [200, { keys: [{ value: KEY, permissions: "FULL" }] }];
  return [200, { properties: { primaryEndpoints: { blob: `https://${BLOBS}/` } } }];
}

export async function startAzure(atEnd) {
  const blobs = new Map();

  /** A page has one blob, so that a client must turn them. */
  function list({ prefix = "", marker = "" }) {
    const [name, more] = [...blobs.keys()].filter((name) => name.startsWith(prefix) && name > marker).sort();
    const page = `<Blobs>${name ? `<Blob><Name>${name}</Name><Properties/></Blob>` : ""}</Blobs>`;
    return xml(200, `<EnumerationResults>${page}<NextMarker>${more ? name : ""}</NextMarker></EnumerationResults>`);
  }

  function change({ method, query, headers, body }, name, blob = { snapshots: [] }) {
    if (blob.data && headers["if-none-match"] === "*") return refusal(409, "BlobAlreadyExists");
    const lease = headers["x-ms-lease-id"];
    if (lease !== blob.lease) return refusal(412, lease ? "LeaseIdMismatchWithBlobOperation" : "LeaseIdMissing");
    if (method === "DELETE") return blobs.delete(name) && [202];
    if (query.comp === "snapshot") return blob.snapshots.push(blob.data) && [201];
    blobs.set(name, { ...blob, metadata: metadataIn(headers), ...(!query.comp && { data: body }) });
    return [query.comp ? 200 : 201];
  }

  function storage(request) {
    const { method, url, query, headers } = request;
    const [, container, name] = /^\/([^/]*)\/?(.*)$/.exec(decodeURIComponent(url.pathname));
    if (!headers.authorization && !query.sig) return refusal(403, "AuthenticationFailed");
    if (container !== "states") return refusal(404, "ContainerNotFound");
    if (query.comp === "list") return list(query);
    const blob = blobs.get(name);
    if (!blob && (method !== "PUT" || query.comp)) return refusal(404, "BlobNotFound");
    if (query.comp === "lease") return onLease(blob, headers);
    if (method === "PUT" || method === "DELETE") return change(request, name, blob);
    const status = blob.lease ? "locked" : "unlocked";
    return [200, blob.data, { ...blob.metadata, etag: '"1"', "x-ms-lease-status": status }];
  }

  const pipeline = ({ method }) => [200, method === "POST" ? { oidcToken: "pipelines" } : { value: "actions" }];
  const hosts = await startHosts({ [BLOBS]: storage, [LOGIN]: login, [MANAGER]: manager, "ci.test": pipeline }, atEnd);
  const place = { storage_account_name: "acme", container_name: "states", key: "team/app.tfstate" };
  return Object.assign(hosts, { blobs, settings: { ...place, access_key: KEY, metadata_host: MANAGER } });
}
