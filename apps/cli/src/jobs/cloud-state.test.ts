import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planwalk, terraform } from "../../../../tooling/conformance/lib/cli.mjs";
import { startAzure } from "../../../../tooling/testing/clouds/azure.mjs";
import { clientCertificate } from "../../../../tooling/testing/clouds/certificate.mjs";
import { startGoogle } from "../../../../tooling/testing/clouds/google.mjs";
import { startHcp } from "../../../../tooling/testing/clouds/hcp.mjs";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { project } from "../testing/project.ts";
import { blockOf, CLOUD_TYPES, startCloud } from "./testing/clouds.ts";
import { folderWith, user } from "./testing/shared-project.ts";

const MAIN = `
variable "n" { default = 1 }
output "n" { value = var.n }
resource "terraform_data" "object" { count = var.n }`;

function folder(files: Record<string, string>, env: Record<string, string>) {
  const { dir, planwalk } = project(files);
  async function does(line: string, expected = 0, more = {}): Promise<string> {
    const { exit, stdout, stderr } = await planwalk(line, { env: { HOME: dir, ...env, ...more } });
    expect(exit, `${line}\n${stderr}`).toBe(expected);
    return stdout + stderr;
  }
  return { dir, does, declare: (block: string) => writeFileSync(join(dir, "backend.tf"), block) };
}

test.each(CLOUD_TYPES)("a state moves to %s, is read and changed there, and moves back", async (type) => {
  const { env, block, config } = await startCloud(type);
  const { does, declare } = folder({ "main.tf": MAIN }, env);
  await does("apply -auto-approve");
  const first = await does("state show terraform_data.object[0]");
  declare(block);
  await does("init -migrate-state -force-copy");
  await does("apply -auto-approve -var=n=2");

  const reader = `
    data "terraform_remote_state" "app" {
      backend = "${type}"
      config  = ${JSON.stringify(config)}
    }
    output "n" { value = data.terraform_remote_state.app.outputs.n }`;
  expect(await folder({ "main.tf": reader }, env).does("plan")).toContain('n = "2"');

  declare("");
  await does("init -migrate-state -force-copy");
  await does("plan -detailed-exitcode -var=n=2");
  expect(await does("state show terraform_data.object[0]")).toBe(first);
});

const [OBJECTS, IN_FLIGHT] = [120, 4];
const FILES = `
resource "local_file" "object" {
  count    = ${OBJECTS}
  filename = "objects/\${count.index}"
  content  = count.index
}
# The apply cannot end before the kill.
variable "gates" { default = 0 }
resource "terraform_data" "gate" {
  count      = var.gates
  depends_on = [local_file.object]
  provisioner "local-exec" { command = "sleep 60" }
}`;

for (const type of CLOUD_TYPES) {
  testWith(["provider:local"], `a killed apply on ${type} forgets only the calls in flight`, async () => {
    const { env, block } = await startCloud(type);
    const dir = folderWith({ "main.tf": FILES, "backend.tf": block });
    const existing = () => (existsSync(join(dir, "objects")) ? readdirSync(join(dir, "objects")).length : 0);
    // No snapshot comes before the kill, so only the journal knows of the objects.
    const { start, does } = user(planwalk, dir, { ...env, TF_STATE_PERSIST_INTERVAL: "600" });
    const apply = `apply -auto-approve -no-color -parallelism=${IN_FLIGHT}`;
    await does("init");
    const { child, ended } = start(`${apply} -var=gates=1`, { detached: true });
    try {
      await expect.poll(existing, { interval: 2, timeout: 50_000 }).toBeGreaterThan(20);
    } finally {
      process.kill(-Number(child.pid), "SIGKILL");
    }
    await ended;

    const listed = (await does("state list")).match(/^local_file\./gm)?.length ?? 0;
    expect(existing() - listed).toBeLessThanOrEqual(IN_FLIGHT);
    await does(`force-unlock -force ${/\bID ([\w/-]+)/.exec(await does(apply, 1))?.[1]}`);
    const resumed = await does(apply);
    expect(resumed).toContain("The state was recovered");
    expect(resumed).toContain(` ${OBJECTS - listed} added`);
    expect(existing()).toBe(OBJECTS);
    expect(readdirSync(dir).filter((name) => name.endsWith(".journal"))).toEqual([]);
  });

  testWith(["terraform"], `either tool works in a folder that the other initialised for ${type}`, async () => {
    const { env, block } = await startCloud(type);
    const dir = folderWith({ "main.tf": MAIN, "backend.tf": block });
    const [ours, theirs] = [user(planwalk, dir, env), user(terraform, dir, env)];
    let objects = 0;
    for (const [first, second] of [
      [ours, theirs],
      [theirs, ours],
    ]) {
      rmSync(join(dir, ".terraform"), { recursive: true, force: true });
      await first.does("init");
      await second.does(`apply -auto-approve -var=n=${++objects}`);
      await first.does(`plan -detailed-exitcode -var=n=${objects}`);
    }
  });
}

test("the built command has the libraries that log in to Google and Azure", async () => {
  const [google, azure] = [await startGoogle(), await startAzure()];
  const credentials = JSON.stringify({
    type: "external_account",
    token_url: "https://sts.google.test/v1/token",
    audience: "pool",
    subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
    credential_source: { file: "job.txt" },
  });
  google.accepts = (token: string) => token === "for-job";
  const onGoogle = {
    "main.tf": blockOf("gcs", { ...google.settings, access_token: null, credentials }),
    "job.txt": "job",
  };
  await user(planwalk, folderWith(onGoogle), google.env).does("init");

  const principal = { tenant_id: "tenant", client_id: "client", client_certificate: clientCertificate("") };
  const settings = { ...azure.settings, ...principal, access_key: null, use_azuread_auth: true };
  await user(planwalk, folderWith({ "main.tf": blockOf("azurerm", settings) }), azure.env).does("init");
  expect(azure.requests.at(-1).headers.authorization).toMatch(/^Bearer for-/);
});

test("the token comes from its variable or from the credentials file, and is not recorded", async () => {
  const { env, settings } = await startHcp();
  const credentials = JSON.stringify({ credentials: { "hcp.test": { token: "dummy" } } });
  const files = { "main.tf": MAIN, "backend.tf": blockOf("cloud", { ...settings, token: null }, { name: "app" }) };
  expect(await folder(files, env).does("init", 1)).toContain("TF_TOKEN_hcp_test");
  await folder(files, env).does("init", 0, { TF_TOKEN_hcp_test: "dummy" });
  const { dir, does } = folder({ ...files, ".terraform.d/credentials.tfrc.json": credentials }, env);
  await does("init");
  expect(readFileSync(join(dir, ".terraform/terraform.tfstate"), "utf8")).not.toContain("dummy");
});

test("among several workspaces none is guessed", async () => {
  const hcp = await startHcp();
  for (const name of ["prod", "staging"]) hcp.add(name, { tags: ["app"] });
  const { does } = folder(
    { "main.tf": MAIN, "backend.tf": blockOf("cloud", hcp.settings, { tags: ["app"] }) },
    hcp.env,
  );
  expect(await does("init", 1)).toMatch(/prod,\s+staging/);
  await does("apply -auto-approve", 1);
  await does("workspace select staging");
  await does("init");
  await does("apply -auto-approve");
  expect([...hcp.workspaces.values()].map(({ versions }) => versions.length > 0)).toEqual([false, true]);
});

test("named workspaces move under a prefix, but a default one needs a name and stays until it has one", async () => {
  const hcp = await startHcp();
  const { does, declare } = folder({ "main.tf": MAIN }, hcp.env);
  for (const line of ["apply -auto-approve", "workspace new dev", "apply -auto-approve"]) await does(line);
  declare(blockOf("remote", hcp.settings, { prefix: "app-" }));
  expect(await does("init -force-copy", 1)).toContain("The state needs a workspace's name");
  expect(hcp.workspaces.size).toBe(0);

  declare("");
  await does("destroy -auto-approve", 0, { TF_WORKSPACE: "default" });
  declare(blockOf("remote", hcp.settings, { prefix: "app-" }));
  await does("init -force-copy");
  await does("plan -detailed-exitcode");
  expect([...hcp.workspaces.keys()]).toEqual(["app-dev"]);
});

test("a workspace that executes remotely is not planned, but its state can be moved away", async () => {
  const hcp = await startHcp();
  const { does, declare } = folder({ "main.tf": MAIN }, hcp.env);
  declare(blockOf("remote", hcp.settings, { name: "app" }));
  for (const line of ["init", "apply -auto-approve"]) await does(line);
  hcp.workspaces.get("app").attributes["execution-mode"] = "remote";
  expect(await does("plan", 1)).toContain('"Local"');
  declare("");
  await does("init -migrate-state -force-copy");
  await does("plan -detailed-exitcode");
});

test("a stack is kept on gcs, and refused on cloud", async () => {
  const google = await startGoogle();
  const files = {
    "main.tfcomponent.hcl": 'output "n" {\n type = number\n value = 1\n}',
    "main.tfdeploy.hcl": 'deployment "dev" {}',
  };
  const { does } = folder(files, google.env);
  expect(await does("stack init -backend=cloud", 1)).toContain("only root modules' states");
  const flags = Object.entries(google.settings).map(([name, value]) => `-backend-config=${name}=${value}`);
  await does(`stack init -backend=gcs ${flags.join(" ")}`);
  await does("stack apply -auto-approve");
  expect([...google.objects.keys()]).toEqual(["team/app/dev.tfstate"]);
});
