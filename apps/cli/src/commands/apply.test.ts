import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { openWorkspace } from "@planwalk/workspace";
import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const TWO_ROUNDS = {
  "main.tf": `
    resource "terraform_data" "keys" { input = ["a"] }
    resource "terraform_data" "each" { for_each = toset(terraform_data.keys.output) }
    output "secret" {
      value     = "hunter2"
      sensitive = true
    }`,
};

test("apply numbers its rounds and asks for each", async () => {
  const { planwalk } = project(TWO_ROUNDS);
  const { exit, stdout } = await planwalk("apply", { input: "yes\nyes\n" });
  expect(exit).toBe(0);
  expect(stdout).toMatch(/Round 1.*Apply this plan\?.*Round 2.*Apply this plan\?.*2 added.*2 rounds/s);
  expect(stdout).not.toContain("hunter2");
  expect(await planwalk("apply")).toMatchObject({ exit: 0, stdout: expect.not.stringContaining("Apply this plan?") });
});

test.each([
  ["apply", "yes\ny\n"],
  ["apply", "yes\n"],
  ["apply -auto-approve -max-rounds=1", ""],
])("%s with the answers %j stops after one round", async (line, input) => {
  const { planwalk } = project(TWO_ROUNDS);
  expect((await planwalk(line, { input })).exit).toBe(1);
  expect((await planwalk("state list")).stdout).toBe("terraform_data.keys\n");
});

test.each(["apply -input=false", "apply -json", "apply -auto-approve -allow-deferral=false"])(
  "%s applies nothing",
  async (line) => {
    const { planwalk } = project(TWO_ROUNDS);
    expect((await planwalk(line, { input: "yes\nyes\n" })).exit).toBe(1);
    expect((await planwalk("state pull")).stdout).toBe("");
  },
);

test("a saved plan is one round, and says that more is needed", async () => {
  const { planwalk } = project(TWO_ROUNDS);
  expect((await planwalk("plan -out=saved -detailed-exitcode")).exit).toBe(2);
  expect((await planwalk("show saved")).stdout).toContain("terraform_data.each[*]");
  expect((await planwalk("graph -plan=saved -format=mermaid")).stdout).toMatch(/^flowchart.*each.*deferred/s);
  expect(await planwalk("apply saved")).toMatchObject({
    exit: 2,
    stdout: expect.stringMatching(/deferred: 1\s+terraform_data.each\[\*\]/),
  });
  await planwalk("apply -auto-approve");
  expect((await planwalk("plan -detailed-exitcode")).exit).toBe(0);
});

test("-json prints only events, without sensitive values", async () => {
  const { stdout, stderr } = await project(TWO_ROUNDS).planwalk("apply -json -auto-approve");
  const events = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const firstRound = [
    "version",
    "round",
    "planned_change",
    "deferred_change",
    "change_summary",
    "outputs",
    "apply_start",
  ];
  expect(events.slice(0, 7).map(({ type }) => type)).toEqual(firstRound);
  expect(events.findLast(({ type }) => type === "apply_complete").hook).toMatchObject({
    resource: { addr: 'terraform_data.each["a"]', resource_type: "terraform_data", resource_key: "a" },
    action: "create",
    id_key: "id",
  });
  expect(events.at(-2).changes).toMatchObject({ add: 2, operation: "apply" });
  expect(events.at(-1).outputs).toEqual({ secret: { sensitive: true, type: "string" } });
  expect(stderr).toBe("");
});

test("-state-out is written even if nothing changed, and -backup=- keeps no copy", async () => {
  const { planwalk, read } = project(TWO_ROUNDS);
  await planwalk("apply -auto-approve -backup=-");
  await planwalk("apply -auto-approve -backup=- -state-out=copy");
  expect(read("copy")).toBe(read("terraform.tfstate"));
  expect(() => read("terraform.tfstate.backup")).toThrow();
});

test("destroy empties the state", async () => {
  const { planwalk } = project(TWO_ROUNDS);
  await planwalk("apply -auto-approve");
  expect((await planwalk("destroy", { input: "yes\n" })).stdout).toContain("2 destroyed");
  expect((await planwalk("state list")).stdout).toBe("");
});

test("the question names the workspace, or the deployment", async () => {
  const root = project({ "main.tf": 'resource "terraform_data" "db" {}' });
  await root.planwalk("workspace new production");
  expect((await root.planwalk("apply", { input: "yes\n" })).stdout).toContain('workspace "production". Apply');
  expect((await root.planwalk("destroy")).stdout).toContain('workspace "production". Destroy');

  const stack = project({
    "main.tfcomponent.hcl": 'component "app" { source = "./app" }',
    "main.tfdeploy.hcl": 'deployment "production" {}',
    "app/main.tf": 'output "o" { value = 1 }',
  });
  expect((await stack.planwalk("stack apply")).stdout).toContain('deployment "production". Apply');
});

test.each(["current", "current/../live"])("-chdir=%s through a link finds the state that cd does", async (path) => {
  const { dir, planwalk } = project({
    "stacks/live/main.tf": `
      terraform {
        backend "local" { path = "../live.tfstate" }
      }
      resource "terraform_data" "db" {}`,
  });
  symlinkSync("stacks/live", join(dir, "current"));
  await planwalk("-chdir=stacks/live init");
  await planwalk("-chdir=stacks/live apply -auto-approve");
  expect((await planwalk(`-chdir=${path} plan -detailed-exitcode`)).exit).toBe(0);
  const workspace = await openWorkspace({ dir: join(dir, "current"), env: {} });
  expect((await workspace.plan()).change("terraform_data.db")?.action).toBe("no-op");
});

test("a provisioner that is given a provider's copy of a secret shows no output, in a destroy too", async () => {
  const { planwalk, read } = project({
    "main.tf": `resource "terraform_data" "keeper" {
  input = sensitive(lower("HUSH-HUSH"))
  provisioner "local-exec" {
    when    = destroy
    command = "echo \${self.output} | tee -a said"
  }
}
locals { passed = terraform_data.keeper.output }
resource "terraform_data" "user" {
  provisioner "local-exec" { command = "echo \${local.passed} | tee -a said" }
}`,
  });
  for (const line of ["apply -auto-approve", "destroy -auto-approve"])
    expect((await planwalk(line)).stdout).not.toContain("hush-hush");
  expect(read("said")).toBe("hush-hush\nhush-hush\n");
});
