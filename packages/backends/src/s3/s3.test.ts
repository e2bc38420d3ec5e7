import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { startMoto } from "../../../../tooling/testing/moto.mjs";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { backend, expectSharedStorage, lock, refusingId, tryBackend } from "../testing/stores.ts";

const ROLE = "arn:aws:iam::123456789012:role/state";

testWith(["moto"], "it stores and locks any text, with a lock file, a table or both", async () => {
  const moto = await startMoto();
  onTestFinished(moto.stop);
  const open = (more: Record<string, unknown>) => backend("s3", { ...moto.settings, key: "app", ...more });
  const [file, table] = [{ use_lockfile: true }, { dynamodb_table: "locks" }];
  for (const [key, locks] of Object.entries({ file, table, both: { ...file, ...table } })) {
    await expectSharedStorage(open({ key, ...locks }));
  }

  // Refused at the second of two locks, it gives the first back.
  await lock(open(table).store("half"));
  await refusingId(open({ ...file, ...table }).store("half"));
  await lock(open(file).store("half"));

  const spaces = open({ ...table, key: "a/b", workspace_key_prefix: "teams/x" });
  await spaces.create("dev");
  await open({ key: "teams/x/other/c" }).store("default").write("not one of them");
  expect(await spaces.workspaces()).toEqual(["default", "dev"]);
  await open({ key: "teams/x/dev/a/b" }).store("default").write("behind the table's back");
  await expect(spaces.store("dev").read()).rejects.toThrow("DynamoDB expects");
  await spaces.remove("dev");
  expect([await spaces.workspaces(), await spaces.store("dev").read()]).toEqual([["default"], undefined]);

  const read = (more: Record<string, unknown>) => open(more).store("default").read();
  await expect(read({ bucket: "absent" })).rejects.toThrow("bucket does not exist");
  await expect(read({ allowed_account_ids: ["1"] })).rejects.toThrow("123456789012 is not among");
  await expect(read({ forbidden_account_ids: ["123456789012"] })).rejects.toThrow("123456789012 is among");
  expect(await read({ allowed_account_ids: ["123456789012"] })).toBeUndefined();
});

/** Writes a state to a server that plays S3 and STS, and gives what each was sent. */
async function sent(settings: Record<string, unknown>, env = {}) {
  const dir = mkdtempSync(join(tmpdir(), "planwalk-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "keys"), "[empty]\n[team]\naws_access_key_id=dummy-file\naws_secret_access_key=dummy\n");
  writeFileSync(join(dir, "token"), "dummy-token\n");
  const seen = { sts: [] as Record<string, string>[], s3: {} as IncomingHttpHeaders };
  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)));
    if (request.method === "PUT") seen.s3 = request.headers;
    else seen.sts.push(form);
    const keys = "<AccessKeyId>dummy-role</AccessKeyId><SecretAccessKey>dummy</SecretAccessKey>";
    const result = `<${form.Action}Result><Credentials>${keys}</Credentials></${form.Action}Result>`;
    response.end(request.method === "PUT" ? "" : `<Response>${result}</Response>`);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const AWS_ENDPOINT_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const all = { bucket: "states", key: "app", use_path_style: true, skip_metadata_api_check: true, ...settings };
  const variables = { AWS_ENDPOINT_URL, AWS_REGION: "us-east-1", AWS_EC2_METADATA_DISABLED: "true", HOME: dir, ...env };
  await backend("s3", all, variables, dir).store("default").write("text");
  return seen;
}

const IN_SETTINGS = { access_key: "dummy-settings", secret_key: "dummy" };
const IN_ENVIRONMENT = { AWS_ACCESS_KEY_ID: "dummy-env", AWS_SECRET_ACCESS_KEY: "dummy" };

test.each([
  [IN_SETTINGS, IN_ENVIRONMENT, "dummy-settings"],
  [{}, { AWS_ACCESS_KEY: "dummy-older", AWS_SECRET_KEY: "dummy" }, "dummy-older"],
  [{ profile: "team", shared_credentials_files: ["~/keys"] }, IN_ENVIRONMENT, "dummy-file"],
  [{ shared_credentials_files: ["keys"] }, { ...IN_ENVIRONMENT, AWS_PROFILE: "team" }, "dummy-env"],
  [{}, { AWS_PROFILE: "team", AWS_SHARED_CREDENTIALS_FILE: "keys" }, "dummy-file"],
  [{ assume_role_with_web_identity: { role_arn: ROLE, web_identity_token_file: "token" } }, {}, "dummy-role"],
])("%j with %j signs as %s", async (settings, env, key) => {
  expect((await sent(settings, env)).s3.authorization).toContain(`Credential=${key}/`);
});

test("a profile without keys is an error where the machine has no role", async () => {
  const settings = { profile: "empty", shared_credentials_files: ["keys"] };
  await expect(sent(settings, IN_ENVIRONMENT)).rejects.toThrow(/no AWS credentials.*empty/);
});

test("a role is assumed with all that the settings say", async () => {
  const assume_role = { role_arn: ROLE, duration: "1h30m", external_id: "outer", tags: { team: "x" } };
  const { s3, sts } = await sent({ ...IN_SETTINGS, assume_role });
  expect(sts).toMatchObject([
    { RoleArn: ROLE, DurationSeconds: "5400", ExternalId: "outer", "Tags.member.1.Key": "team" },
  ]);
  expect(s3.authorization).toContain("Credential=dummy-role/");
});

const CUSTOMER_KEY = btoa("k".repeat(32));

test.each([
  [
    { encrypt: true, acl: "private" },
    { "x-amz-server-side-encryption": "AES256", "x-amz-acl": "private" },
  ],
  [{ encrypt: true, kms_key_id: "alias/x" }, { "x-amz-server-side-encryption-aws-kms-key-id": "alias/x" }],
  [{ encrypt: true, sse_customer_key: CUSTOMER_KEY }, { "x-amz-server-side-encryption-customer-key": CUSTOMER_KEY }],
  [{}, { "x-amz-checksum-sha256": expect.any(String) }],
])("%j is sent as %j", async (settings, headers) => {
  expect((await sent({ ...IN_SETTINGS, ...settings })).s3).toMatchObject(headers);
});

test("skip_s3_checksum sends none", async () => {
  expect(Object.keys((await sent({ ...IN_SETTINGS, skip_s3_checksum: true })).s3).join()).not.toContain("checksum");
});

test.each([
  [{ bucket: null }, '"bucket" is required'],
  [{ region: "" }, '"region" is required'],
  [{ key: "/app" }, "slash"],
  [{ encrypt: "maybe" }, '"encrypt" takes'],
  [{ endpoints: { s4: "x" } }, 'no setting "endpoints.s4"'],
  [{ assume_role: { role_arn: ROLE, duration: "1m" } }, "from 15m to 12h"],
  [{ max_retries: -1 }, "whole number"],
  [{ shared_config_files: ["a", "b"] }, "one file only"],
])("%j is refused", (settings, message) => {
  const { diagnostics } = tryBackend("s3", { bucket: "states", key: "app", region: "us-east-1", ...settings });
  expect(diagnostics[0]?.detail).toContain(message);
});
