import fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { tofuPath } from "../../../../tooling/testing/locations.mjs";
import { startMoto } from "../../../../tooling/testing/moto.mjs";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { APPLY, gateReached, openGate, PLANWALK, start } from "../testing/process.ts";
import { project } from "../testing/project.ts";

const SECRET = "marzipan";
const settings = (type: string, body: string) => `
  key_provider "${type}" "main" {\n${body}\n}
  method "aes_gcm" "main" { keys = key_provider.${type}.main }
  state { method = method.aes_gcm.main }`;
const byPassphrase = (text: string) =>
  settings("pbkdf2", `passphrase = ${text}\niterations = 200000\nhash_function = "sha256"`);
const block = (inside: string) => `terraform {\n encryption {${inside}\n}\n}\n`;
const RIGHT = { TF_ENCRYPTION: byPassphrase('"the right passphrase"'), TF_VAR_word: SECRET };
const WRONG = { ...RIGHT, TF_ENCRYPTION: byPassphrase('"another long passphrase"') };
const JAR = `variable "word" {}\nresource "terraform_data" "jar" { input = var.word }\noutput "word" { value = terraform_data.jar.output }\n`;

/** The files that Planwalk has written in which a value, or a resource's type, can be read. */
function leaksIn(dir: string) {
  return fs
    .readdirSync(dir, { recursive: true, encoding: "utf8" })
    .filter((name) => !/\.(tf|tofu|hcl)$/.test(name) && fs.statSync(join(dir, name)).isFile())
    .filter((name) => new RegExp(`${SECRET}|terraform_data`).test(fs.readFileSync(join(dir, name), "latin1")));
}

test("a killed apply leaves nothing in the clear, and only the right key recovers it", async () => {
  const { dir, planwalk } = project({
    "main.tofu": `${JAR}
      resource "terraform_data" "gate" {
        depends_on = [terraform_data.jar]
        provisioner "local-exec" { command = "touch reached; while [ -e reached ]; do sleep 0.05; done" }
      }`,
  });
  const { child, ended } = start(process.execPath, [PLANWALK, ...APPLY], dir, { env: RIGHT });
  await gateReached(dir);
  child.kill("SIGKILL");
  openGate(dir);
  await ended;
  expect(fs.readdirSync(dir)).toContain("terraform.tfstate.journal");
  expect(leaksIn(dir)).toEqual([]);

  expect(await planwalk("plan", { env: WRONG })).toMatchObject({
    exit: 1,
    stderr: expect.stringContaining("key is wrong"),
  });
  expect(await planwalk("plan")).toMatchObject({ exit: 1 });
  const recovered = await planwalk("plan -out=tfplan", { env: RIGHT });
  expect(recovered.stdout + recovered.stderr).toContain("The state was recovered");
  expect((await planwalk("state list", { env: RIGHT })).stdout).toContain("terraform_data.jar");
  expect(leaksIn(dir)).toEqual([]);
  expect(await planwalk("show tfplan", { env: RIGHT })).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("gate"),
  });
});

test("a backup can be pushed, and the passphrase can come from -var in any command", async () => {
  const { dir, planwalk } = project({
    "main.tofu": `${JAR}variable "key" { ephemeral = true }\n${block(byPassphrase("var.key"))}`,
  });
  const key = "-var=key=a-passphrase-for-a-test";
  for (const word of [SECRET, "nougat"])
    expect((await planwalk(`apply -auto-approve -var=word=${word} ${key}`)).exit).toBe(0);
  expect((await planwalk(`state push -force ${key} terraform.tfstate.backup`)).exit).toBe(0);
  expect((await planwalk(`output -raw ${key} word`)).stdout).toBe(SECRET);
  expect(await planwalk("output")).toMatchObject({ exit: 1, stderr: expect.stringContaining("TF_VAR_key") });
  expect(leaksIn(dir)).toEqual([]);
});

test("a stack's state and plan are encrypted", async () => {
  const { dir, planwalk } = project({
    "encryption.tf": block(RIGHT.TF_ENCRYPTION),
    "main.tfcomponent.hcl": `
      required_providers { terraform = { source = "terraform.io/builtin/terraform" } }
      provider "terraform" "this" {}
      component "pantry" {
        source    = "./pantry"
        inputs    = { word = "${SECRET}" }
        providers = { terraform = provider.terraform.this }
      }`,
    "pantry/main.tf": JAR,
  });
  for (const line of ["init", "plan -out=tfplan", "apply tfplan"])
    expect(await planwalk(`stack ${line}`)).toMatchObject({ exit: 0 });
  expect(leaksIn(dir)).toEqual([]);
  expect((await planwalk("stack state pull")).stdout).toContain(SECRET);
  expect((await planwalk("stack plan", { env: { TF_ENCRYPTION: WRONG.TF_ENCRYPTION } })).exit).toBe(1);
});

test.each([
  ['key_provider "pbkdf2" "main" { passphrase = "hidden words" extra }', "TF_ENCRYPTION"],
  [byPassphrase('"hidden ${nothing.here} words"'), "only variables"],
  [byPassphrase('"hidden"'), "at least 16"],
  [settings("openbao", 'token = "hidden"'), "no such key provider"],
  [settings("external", 'command = ["/bin/sh", "-c", "echo hidden >&2; exit 3"]'), "failed with 3"],
])("bad settings are told without their secrets: %s", async (text, told) => {
  const { planwalk } = project({ "main.tofu": "" });
  const { exit, stderr } = await planwalk("plan", { env: { TF_ENCRYPTION: text } });
  expect([exit, stderr]).toEqual([1, expect.stringContaining(told)]);
  expect(stderr).not.toMatch(/hidden( |$)/m);
});

testWith(["moto", "tofu"], "OpenTofu and Planwalk share a state in S3 under a key from AWS KMS", async () => {
  const moto = await startMoto();
  onTestFinished(moto.stop);
  const headers = {
    "Content-Type": "application/x-amz-json-1.1",
    "X-Amz-Target": "TrentService.CreateKey",
    Authorization: "AWS4-HMAC-SHA256 Credential=dummy/20200101/us-east-1/kms/aws4_request",
  };
  const { KeyMetadata } = await (await fetch(moto.url, { method: "POST", headers, body: "{}" })).json();
  const skips = "skip_credentials_validation = true\nskip_requesting_account_id = true";
  const { dir, planwalk } = project({
    "main.tofu": `${JAR}${block(settings("aws_kms", `kms_key_id = "${KeyMetadata.KeyId}"\nkey_spec = "AES_256"\n${skips}`))}
      terraform {
        backend "s3" {\n bucket = "states"\n key = "app"\n use_path_style = true\n ${skips}\n}
      }`,
  });
  const env = {
    AWS_ENDPOINT_URL: moto.url,
    AWS_REGION: "us-east-1",
    AWS_ACCESS_KEY_ID: "dummy",
    AWS_SECRET_ACCESS_KEY: "dummy",
    AWS_EC2_METADATA_DISABLED: "true",
    TF_VAR_word: SECRET,
  };
  const tofu = (...args: string[]) => start(tofuPath, args, dir, { env }).ended;
  for (const line of ["init", "workspace new blue", "apply -auto-approve"])
    expect(await planwalk(line, { env })).toMatchObject({ exit: 0 });
  const stored = await fetch(`${moto.url}/states/env:/blue/app`, {
    headers: { Authorization: headers.Authorization.replace("kms", "s3") },
  });
  expect(Object.keys(await stored.json())).toContain("encrypted_data");
  expect(await tofu("output", "-raw", "word")).toEqual({ exit: 0, output: SECRET });
  expect((await tofu(...APPLY, "-var=word=nougat")).exit).toBe(0);
  expect((await planwalk("output -raw word", { env })).stdout).toBe("nougat");
});
