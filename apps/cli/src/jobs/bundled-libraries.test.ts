// The built command reaches its large libraries through a stand-in, which tests within this process never meet.
// Those for pg, Google and Azure are used by the tests of shared and cloud states.
import { generateKeyPairSync } from "node:crypto";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { tarGzOf } from "../../../../packages/installer/src/testing/archives.ts";
import { publishProvider } from "../../../../packages/installer/src/testing/registry.ts";
import { startServer } from "../../../../packages/installer/src/testing/server.ts";
import { startSshd } from "../../../../packages/plugins/src/testing/sshd.ts";
import { startMoto } from "../../../../tooling/testing/moto.mjs";
import { providerPath, testWith } from "../../../../tooling/testing/tools.mjs";
import { APPLY, PLANWALK, start } from "../testing/process.ts";
import { project } from "../testing/project.ts";
import { assignments, folderWith, user } from "./testing/shared-project.ts";

test.each([
  [
    "results",
    `md5("a"), sha1("a"), base64sha256("a"), sha512("a"), uuidv5("dns", "a"), length(bcrypt("a", 4)),
     regex("(?i)\\\\p{Greek}+", "aβγ"), yamldecode("a: [1, 'b']"), base64gunzip(base64gzip("é")),
     textencodebase64("あ", "Shift_JIS"), textdecodebase64("gqA=", "Shift_JIS"), textdecodebase64("pA==", "ISO-8859-15")`,
    0,
  ],
  ["a pattern's error", 'regex("(", "a")', 1],
  ["an error in YAML", 'yamldecode("a: [")', 1],
  ["an error in gzip", 'base64gunzip("YWJj")', 1],
])("functions give the same in the built command: %s", async (_, calls, exit) => {
  const files = { "main.tofu": `output "all" {\nvalue = [${calls}]\n}` };
  const { stdout, stderr } = await project(files).planwalk(APPLY.join(" "));
  const built = await start(PLANWALK, APPLY, project(files).dir).ended;
  const untimed = (text: string) => text.replace(/Done in .*/, "");
  expect([built.exit, untimed(built.output)]).toEqual([exit, untimed(stdout + stderr)]);
});

test("the built command unpacks a module, and a provider whose signature it checks", async () => {
  const server = await startServer();
  const { source, keyId } = await publishProvider(server, ["1.0.0"]);
  server.serve("/m.tar.gz", tarGzOf([["main.tf", "# unpacked"]]));
  const { dir, read } = project({
    "main.tf": `terraform {\nrequired_providers {\nwidget = { source = "${source.text}" }\n}\n}
      module "m" { source = "${server.url}/m.tar.gz" }`,
  });
  const ended = await start(PLANWALK, ["init"], dir, { env: server.env }).ended;
  expect(ended).toEqual({ exit: 0, output: expect.stringContaining(keyId) });
  expect(read(".terraform/modules/m/main.tf")).toBe("# unpacked");
});

testWith(["sshd"], "the built command logs in over SSH with a key in PKCS #8", async () => {
  const { privateKey, publicKey } = generateKeyPairSync("ed25519");
  const raw = Buffer.from(publicKey.export({ format: "jwk" }).x, "base64url");
  const blob = Buffer.concat([Buffer.from("\0\0\0\x0bssh-ed25519\0\0\0\x20"), raw]).toString("base64");
  const { login, folder } = await startSshd({ authorized: [`ssh-ed25519 ${blob}`] });
  const private_key = privateKey.export({ format: "pem", type: "pkcs8" });
  const { dir } = project({
    "main.tf": `resource "terraform_data" "a" {
      connection {\n${assignments({ ...login, private_key })}}
      provisioner "remote-exec" { inline = ["echo here > ${folder}/visit"] }
    }`,
  });
  expect(await start(PLANWALK, APPLY, dir).ended).toMatchObject({ exit: 0 });
  expect(readFileSync(join(folder, "visit"), "utf8")).toBe("here\n");
});

testWith(["moto"], "the built command assumes a role, checks its account, and uses a lock table and KMS", async () => {
  const moto = await startMoto();
  onTestFinished(moto.stop);
  const headers = {
    "Content-Type": "application/x-amz-json-1.1",
    "X-Amz-Target": "TrentService.CreateKey",
    Authorization: "AWS4-HMAC-SHA256 Credential=dummy/20200101/us-east-1/kms/aws4_request",
  };
  const { KeyMetadata } = await (await fetch(moto.url, { method: "POST", headers, body: "{}" })).json();
  const settings = {
    ...{ ...moto.settings, key: "app", dynamodb_table: "locks", allowed_account_ids: ["123456789012"] },
    assume_role: { role_arn: "arn:aws:iam::123456789012:role/state" },
  };
  const dir = folderWith({
    "main.tofu": `terraform {
        backend "s3" {\n${assignments(settings)}}
        encryption {
          key_provider "aws_kms" "main" {\n${assignments({ kms_key_id: KeyMetadata.KeyId, key_spec: "AES_256" })}}
          method "aes_gcm" "main" { keys = key_provider.aws_kms.main }
          state { method = method.aes_gcm.main }
        }
      }
      output "word" { value = "nougat" }`,
  });
  const keys = { AWS_ACCESS_KEY_ID: "dummy", AWS_SECRET_ACCESS_KEY: "dummy" };
  const { does } = user([PLANWALK], dir, { ...keys, AWS_ENDPOINT_URL: moto.url, AWS_REGION: "us-east-1" });
  for (const line of ["init", "apply -auto-approve"]) await does(line);
  expect(await does("output -raw word")).toBe("nougat");
});

testWith(
  ["provider:null"],
  "the built command makes a certificate for a provider that listens outside its folder",
  async () => {
    const { platform } = JSON.parse((await project({}).planwalk("version -json")).stdout);
    const wrapper = `mirror/registry.terraform.io/hashicorp/null/1.0.0/${platform}/terraform-provider-null`;
    const { dir, read } = project({
      "main.tf": 'resource "null_resource" "a" {}',
      [wrapper]: `#!/bin/sh\necho "$PLUGIN_CLIENT_CERT" > given\nunset PLUGIN_UNIX_SOCKET_DIR TMPDIR\nexec "${providerPath("null")}"`,
    });
    chmodSync(join(dir, wrapper), 0o755);
    for (const args of [["init", "-plugin-dir=mirror"], APPLY])
      expect(await start(PLANWALK, args, dir).ended).toMatchObject({ exit: 0 });
    expect(read("given")).toContain("BEGIN CERTIFICATE");
  },
);
