import { expect, test } from "vitest";
import { startAzure } from "../../../../tooling/testing/clouds/azure.mjs";
import { clientCertificate } from "../../../../tooling/testing/clouds/certificate.mjs";
import { outageOf } from "../outage.ts";
import { backend, expectSharedStorage, lock, refusingId, tryBackend } from "../testing/stores.ts";

const KEY = "team/app.tfstate";
const PRINCIPAL = { access_key: null, tenant_id: "tenant", client_id: "client" };

async function start() {
  const azure = await startAzure();
  const open = (more = {}, env = {}) => backend("azurerm", { ...azure.settings, ...more }, { ...azure.env, ...env });
  return { azure, open };
}

test("it stores and locks any text under any name", async () => {
  const { azure, open } = await start();
  await expectSharedStorage(open());
  expect([...azure.blobs.keys()]).toEqual([`${KEY}env:one`, `${KEY}env:two`]);
});

test("workspaces are listed, and one is deleted under its own lease but not another's", async () => {
  const shared = (await start()).open;
  const [ours, theirs] = [shared(), shared()];
  for (const name of ["b", "a", "c"]) await ours.create(name);
  const release = await lock(ours.store("c"));
  await expect(theirs.remove("c")).rejects.toThrow("LeaseIdMissing");
  await ours.remove("c");
  await release();
  expect(await ours.workspaces()).toEqual(["default", "a", "b"]);
});

test("the lock's record and other metadata outlast a write, which may keep a snapshot", async () => {
  const { azure, open } = await start();
  azure.blobs.set(KEY, { data: Buffer.from("old"), metadata: { "x-ms-meta-owner": "team" }, snapshots: [] });
  const store = open({ snapshot: true }).store("default");
  const release = await lock(store);
  await store.write("new");
  const { metadata, lease, snapshots } = azure.blobs.get(KEY);
  expect(JSON.parse(atob(metadata["x-ms-meta-terraformlockid"]))).toMatchObject({ ID: lease, Operation: "test" });
  expect(snapshots.map(String)).toEqual(["old"]);
  await release();
  expect(azure.blobs.get(KEY).metadata).toEqual({ "x-ms-meta-owner": "team" });
});

test("a run whose lock was forced stores nothing more", async () => {
  const { open } = await start();
  const [first, second] = [open().store("default"), open().store("default")];
  await lock(first);
  await second.forceUnlock?.(await refusingId(second));
  await expect(first.write("late")).rejects.toThrow("LeaseIdMismatch");
});

test("a missing container is not an empty state, and a busy server is an outage", async () => {
  const { azure, open } = await start();
  await expect(open({ container_name: "other" }).store("default").read()).rejects.toThrow("ContainerNotFound");
  azure.intercept = ({ method }) => method === "PUT" && [503];
  expect(
    outageOf(
      await open()
        .store("default")
        .write("text")
        .catch((thrown) => thrown),
    ),
  ).toBeDefined();
});

test("a SAS token goes with each request, and into no message", async () => {
  const { azure, open } = await start();
  const store = open({ access_key: null }, { ARM_SAS_TOKEN: "?sv=1&sig=se%2Bcret" }).store("default");
  await store.write("text");
  expect(azure.requests.at(-1).query.sig).toBe("se+cret");
  azure.intercept = () => [403];
  const { message } = await store.read().catch((thrown) => thrown);
  expect(message).toContain("403");
  expect(`${message} ${store.name} ${store.address}`).not.toContain("cret");
});

const JOB = { ARM_USE_OIDC: "true", ARM_OIDC_REQUEST_URL: "https://ci.test/", ARM_OIDC_REQUEST_TOKEN: "job" };

test.each([
  ["secret", { ARM_CLIENT_SECRET: "secret" }],
  ["given", { ...JOB, ARM_OIDC_TOKEN: "given" }],
  ["actions", JOB],
  ["pipelines", { ...JOB, ARM_ADO_PIPELINE_SERVICE_CONNECTION_ID: "connection" }],
])("a principal logs in with %s", async (shown, env) => {
  const { azure, open } = await start();
  await open({ ...PRINCIPAL, use_azuread_auth: true }, env)
    .store("default")
    .write("text");
  expect(azure.requests.at(-1).headers.authorization).toBe(`Bearer for-${shown}`);
});

test.each(["", "hush"])("a principal logs in with a certificate whose password is %j", async (password) => {
  const { azure, open } = await start();
  const settings = { ...PRINCIPAL, use_azuread_auth: true, client_certificate: clientCertificate(password) };
  const read = (client_certificate_password: string) =>
    open({ ...settings, client_certificate_password })
      .store("default")
      .read();
  await read(password);
  const [, claims] = azure.requests.at(-1).headers.authorization.split(".");
  expect(JSON.parse(Buffer.from(claims, "base64url").toString())).toMatchObject({ iss: "client" });
  await expect(read("wrong")).rejects.toThrow("its password");
});

test("a principal may look up the account's address and key", async () => {
  const { azure, open } = await start();
  const account = { subscription_id: "s", resource_group_name: "g", lookup_blob_endpoint: true };
  await open({ ...PRINCIPAL, ...account, client_secret: "secret" })
    .store("default")
    .read();
  const [asked, used] = azure.requests.slice(-2);
  expect(asked.url.pathname).toBe(
    "/subscriptions/s/resourceGroups/g/providers/Microsoft.Storage/storageAccounts/acme/listKeys",
  );
  expect([asked.headers.authorization, used.headers.authorization]).toEqual([
    "Bearer for-secret",
    expect.stringMatching(/^SharedKey acme:/),
  ]);
});

test.each([
  [{ storage_account_name: "other.test/" }, "storage_account_name"],
  [{ environment: "moon" }, "environment"],
  [{ access_key: null }, "resource_group_name"],
])("%o is refused", (more, setting) => {
  const settings = { storage_account_name: "acme", container_name: "states", key: KEY, access_key: "a2V5", ...more };
  expect(tryBackend("azurerm", settings).diagnostics[0]?.detail).toContain(`"${setting}"`);
});
