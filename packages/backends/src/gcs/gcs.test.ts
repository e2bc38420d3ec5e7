import { createHash, generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { startGoogle } from "../../../../tooling/testing/clouds/google.mjs";
import { backend, expectSharedStorage, lock, refusingId, tryBackend } from "../testing/stores.ts";

async function start() {
  const google = await startGoogle();
  const open = (more = {}, env = {}) => backend("gcs", { ...google.settings, ...more }, { ...google.env, ...env });
  return { google, open };
}

test("it stores and locks any text under any name", async () => {
  const { google, open } = await start();
  await expectSharedStorage(open());
  expect([...google.objects.keys()]).toEqual(["team/app/one.tfstate"]);
});

test("workspaces are the states right under the prefix", async () => {
  const { google, open } = await start();
  for (const name of ["team/app/deeper/x.tfstate", "team/app/x.tflock", "team/apple.tfstate"]) google.put(name, "");
  for (const name of ["b", "a", "c"]) await open().create(name);
  await open().remove("c");
  expect(await open().workspaces()).toEqual(["default", "a", "b"]);
});

test("the lock's ID is its generation, and a lock whose answer was lost is still had", async () => {
  const { google, open } = await start();
  google.intercept = (_, answer) => google.requests.length === 1 && answer() && [503];
  const release = await lock(open().store("default"));
  expect(await refusingId(open().store("default"))).toBe(google.objects.get("team/app/default.tflock").generation);
  await expect(open().store("default").forceUnlock?.("0")).rejects.toThrow("another ID");
  await release();
  expect(google.objects.size).toBe(0);
});

test.each([
  [{ bucket: "misspelled" }, "bucket does not exist"],
  [{ access_token: "expired" }, "status 401"],
])("%o is not an empty state", async (more, reason) => {
  await expect((await start()).open(more).store("default").read()).rejects.toThrow(reason);
});

test("a customer's key or a KMS key goes with the state", async () => {
  const { google, open } = await start();
  const key = Buffer.alloc(32, 7);
  const store = open({}, { GOOGLE_ENCRYPTION_KEY: key.toString("base64") }).store("own");
  await store.write("text");
  expect(await store.read()).toBe("text");
  expect(google.objects.get("team/app/own.tfstate").keyDigest).toBe(createHash("sha256").update(key).digest("base64"));
  await expect(open().store("own").read()).rejects.toThrow("encryption key");

  await open({ kms_encryption_key: "projects/p/keys/k" }).store("kms").write("text");
  expect(google.objects.get("team/app/kms.tfstate").kmsKeyName).toBe("projects/p/keys/k");
});

test.each([
  { encryption_key: "secret" },
  { encryption_key: "secret", kms_encryption_key: "k" },
  { credentials: "secret" },
])("%o is refused without being shown", (settings) => {
  const [problem] = tryBackend("gcs", { bucket: "states", ...settings }).diagnostics;
  expect(problem?.detail).toContain(Object.keys(settings)[0]);
  expect(problem?.detail).not.toContain("secret");
});

test("a service account's key signs the requests", async () => {
  const { google, open } = await start();
  const private_key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({
    type: "pkcs8",
    format: "pem",
  });
  const account = {
    type: "service_account",
    client_email: "ci@google.test",
    private_key,
    universe_domain: "google.test",
  };
  google.accepts = (token) =>
    JSON.parse(Buffer.from(token.split(".")[1], "base64url").toString()).iss === "ci@google.test";
  await open({ access_token: null }, { GOOGLE_CREDENTIALS: JSON.stringify(account) })
    .store("default")
    .write("text");
  expect(google.objects.size).toBe(1);
});

test("a job's OIDC token is exchanged, and may then act as a service account", async () => {
  const { google, open } = await start();
  google.accepts = () => true;
  google.intercept = ({ url }) => url.pathname === "/job" && [200, { value: "job" }];
  const credentials = JSON.stringify({
    type: "external_account",
    universe_domain: "google.test",
    audience: "pool",
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    credential_source: {
      url: "https://sts.google.test/job",
      format: { type: "json", subject_token_field_name: "value" },
    },
  });
  const settings = { access_token: null, credentials };
  await open(settings).store("default").read();
  expect(google.requests.at(-1).headers.authorization).toBe("Bearer for-job");

  const impersonation = { impersonate_service_account: "state", impersonate_service_account_delegates: ["b", "a"] };
  await open({ ...settings, ...impersonation })
    .store("default")
    .read();
  const [asked, used] = google.requests.slice(-2);
  expect([asked.headers.authorization, used.headers.authorization]).toEqual(["Bearer for-job", "Bearer as-state"]);
  expect(JSON.parse(asked.body).delegates).toEqual(["projects/-/serviceAccounts/b", "projects/-/serviceAccounts/a"]);
});
