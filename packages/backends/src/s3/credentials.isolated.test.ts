import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { backend } from "../testing/stores.ts";

const PROFILES = `
[profile bare]
region = eu-west-1
[profile broken]
credential_process = false
[profile person]
sso_start_url = start
sso_region = us-east-1
sso_account_id = 111111111111
sso_role_name = Developer
[profile deploy]
role_arn = arn:aws:iam::222222222222:role/deploy
source_profile = person`;

/** Each request of a write, as its service and whose key signed it. The machine is a container with a role. */
async function requestsAs(profile: string): Promise<string[]> {
  const HOME = mkdtempSync(join(tmpdir(), "planwalk-"));
  // The SDK finds the tokens of single sign-on by the process's own home.
  vi.stubEnv("HOME", HOME);
  const Expiration = "2099-01-01T00:00:00Z";
  mkdirSync(join(HOME, ".aws/sso/cache"), { recursive: true });
  const token = JSON.stringify({ accessToken: "dummy", expiresAt: Expiration });
  writeFileSync(join(HOME, `.aws/sso/cache/${createHash("sha1").update("start").digest("hex")}.json`), token);
  writeFileSync(join(HOME, "profiles"), PROFILES);
  const roleCredentials = { accessKeyId: "person", secretAccessKey: "dummy", sessionToken: "dummy", expiration: 4e12 };
  const role = "<Credentials><AccessKeyId>role</AccessKeyId><SecretAccessKey>dummy</SecretAccessKey></Credentials>";
  const answers: Readonly<Record<string, string>> = {
    sso: JSON.stringify({ roleCredentials }),
    sts: `<Response><AssumeRoleResult>${role}</AssumeRoleResult></Response>`,
    container: JSON.stringify({ AccessKeyId: "machine", SecretAccessKey: "dummy", Token: "dummy", Expiration }),
  };
  const requests: string[] = [];
  const server = createServer(({ url = "", headers }, response) => {
    const service = url.split("/")[1] ?? "";
    requests.push([service, ...(headers.authorization?.match(/(?<=Credential=)\w+/) ?? [])].join(" as "));
    response.end(answers[service]);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close();
    rmSync(HOME, { recursive: true });
  });
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const endpoints = { s3: `${url}/s3`, sts: `${url}/sts`, sso: `${url}/sso` };
  const settings = { bucket: "states", key: "app", region: "eu-west-1", use_path_style: true, endpoints, profile };
  const env = {
    HOME,
    AWS_SHARED_CONFIG_FILE: "~/profiles",
    AWS_CONTAINER_CREDENTIALS_FULL_URI: `${url}/container`,
    AWS_EC2_METADATA_DISABLED: "true",
  };
  await backend("s3", settings, env).store("default").write("text");
  return requests;
}

test("a role is assumed with the keys of single sign-on, each at its own address", async () => {
  expect(await requestsAs("deploy")).toEqual(["sso", "sts as person", "s3 as role"]);
});

test("a profile that names no keys leaves them to the machine, but one whose keys fail does not", async () => {
  expect(await requestsAs("bare")).toEqual(["container", "s3 as machine"]);
  await expect(requestsAs("broken")).rejects.toThrow("no AWS credentials");
});
