import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { project } from "../../testing/project.ts";

const FILES = {
  "app/main.tf": `variable "name" {}
    resource "terraform_data" "it" {
      input = var.name
      lifecycle {
        precondition {
          condition     = var.name != "bad"
          error_message = "A bad name."
        }
      }
    }
    output "name" { value = var.name }`,
  "main.tfcomponent.hcl": `variable "name" { type = string }
    provider "terraform" "main" {}
    component "app" {
      source    = "./app"
      inputs    = { name = var.name }
      providers = { terraform = provider.terraform.main }
    }
    output "name" {
      type  = string
      value = component.app.name
    }`,
};
const deployment = (name, value = `"${name}"`, more = "") =>
  `deployment "${name}" { inputs = { name = ${value}${more} } }\n`;

test("-all goes on after a deployment fails, and ends with one summary", async () => {
  const { planwalk } = project({ ...FILES, "main.tfdeploy.hcl": deployment("bad") + deployment("dev") });
  const { exit, stdout, stderr } = await planwalk("stack apply -all -auto-approve");
  expect([exit, stderr]).toEqual([1, expect.stringMatching(/\[bad\].*A bad name/)]);
  expect(stdout).toMatch(/Deployments:\n {2}bad: failed.*\n {2}dev: done \(1 added/);
  const events = (await planwalk("stack plan -all -json")).stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(events).toContainEqual(expect.objectContaining({ deployment: "dev", type: "change_summary" }));
  expect((await planwalk("stack destroy -all")).stderr).toContain("-auto-approve");
});

test("a deployment's state is listed, shown, moved, evaluated and forgotten by full addresses", async () => {
  const { planwalk } = project({ ...FILES, "main.tfdeploy.hcl": deployment("dev") });
  await planwalk("stack apply -auto-approve");
  expect((await planwalk("stack state show component.app.terraform_data.it")).stdout).toMatch(
    /component\.app\.terraform_data\.it.*"dev"/s,
  );
  expect((await planwalk("stack console", { input: "upper(component.app.name)\n" })).stdout).toBe('"DEV"\n');
  await planwalk("stack state mv component.app component.other");
  await planwalk("stack state rm -dry-run component.other");
  expect((await planwalk("stack state list")).stdout).toBe("component.other.terraform_data.it\n");
  expect((await planwalk("stack state rm component.other.terraform_data.typo")).exit).toBe(1);
  await planwalk("stack state rm component.other");
  expect((await planwalk("stack state list")).stdout).toBe("");
});

const SECRETS = `identity_token "ci" { audience = ["x"] }\nstore "varset" "team" { category = "env" }\n`;
const TOKEN = `variable "token" {
  type      = string
  ephemeral = true
  validation {
    condition     = var.token == "hush/again"
    error_message = "Another token."
  }
}`;

test("tokens and stored values come from the environment or a file, and are not saved", async () => {
  const { planwalk, dir } = project({
    ...FILES,
    "token.tfcomponent.hcl": TOKEN,
    "team.tfvars": 'word = "again"',
    "main.tfdeploy.hcl":
      SECRETS + deployment("dev", '"dev"', ', token = "${identity_token.ci.jwt}/${store.varset.team.word}"'),
  });
  expect((await planwalk("stack validate")).exit).toBe(0);
  expect((await planwalk("stack plan")).stderr).toContain("PLANWALK_IDENTITY_TOKEN_ci");
  const env = { PLANWALK_IDENTITY_TOKEN_ci: "hush", PLANWALK_STORE_FILE_team: "team.tfvars" };
  await planwalk("stack plan -out=plan", { env });
  expect(
    readFileSync(join(dir, "plan"), "latin1").replace(TOKEN.split("\n")[4].replaceAll('"', '\\"'), ""),
  ).not.toContain("hush");
  expect((await planwalk("stack apply plan", { env })).exit).toBe(0);
  writeFileSync(join(dir, "main.tfdeploy.hcl"), SECRETS + deployment("dev", "identity_token.ci.jwt"));
  expect((await planwalk("stack validate")).stderr).toContain("ephemeral = true");
});

test("one stack reads what another publishes", async () => {
  const upstream = project({
    ...FILES,
    "main.tfdeploy.hcl": `${deployment("net")}publish_output "zone" { value = deployment.net.name }`,
  });
  const input = 'upstream_input "net" {\n type = "stack"\n source = "example.com/a/b/net"\n}\n';
  const { planwalk } = project({ ...FILES, "main.tfdeploy.hcl": input + deployment("dev", "upstream_input.net.zone") });
  const env = { PLANWALK_UPSTREAM_net: upstream.dir };
  expect((await planwalk("stack plan", { env })).stderr).toContain('Apply its deployment "net" first');
  await upstream.planwalk("stack apply -auto-approve");
  await planwalk("stack apply -auto-approve", { env });
  expect((await planwalk("stack output -raw name")).stdout).toBe("net");
});

test("an embedded stack is installed from a module source, and kept in a saved plan", async () => {
  const source = project(FILES).dir;
  for (const args of ["init -q", "add .", "-c user.name=test -c user.email=test@example.com commit -qm all"])
    execFileSync("git", args.split(" "), { cwd: source });
  const { planwalk } = project({
    "main.tfcomponent.hcl": `stack "s" {\n source = "git::file://${source}"\n inputs = { name = "x" }\n}`,
  });
  const env = { PATH: process.env.PATH };
  expect(await planwalk("stack init", { env })).toMatchObject({ exit: 0, stderr: "" });
  await planwalk("stack plan -out=plan");
  await planwalk("stack apply plan");
  expect((await planwalk("stack state list")).stdout).toBe("stack.s.component.app.terraform_data.it\n");
});
