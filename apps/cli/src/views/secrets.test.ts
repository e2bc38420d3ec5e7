import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

test.each([
  ['{ key = sensitive("hunter2"), size = var.size }', "hunter2"],
  ["[var.size, sensitive(86753)]", "86753"],
  ['sensitive(format("hunter%d", var.size))', "hunter"],
  ["sensitive(86753 * 10 + var.size)", "86753"],
  ['[var.size, var.size == 1 ? "hunter2" : sensitive("hunter2")]', "hunter2"],
])("what a provider copied from the secret in %s is hidden too", async (input, secret) => {
  const { planwalk } = project({
    "main.tf": `variable "size" { type = number }\nresource "terraform_data" "a" { input = ${input} }`,
  });
  await planwalk("apply -auto-approve -var size=1");
  for (const line of ["plan -var size=2", "apply -auto-approve -var size=2", "show", "plan -destroy -var size=2"]) {
    const { stdout } = await planwalk(line);
    expect(stdout).toMatch(/output += .*\(sensitive value\)/s);
    expect(stdout).not.toContain(secret);
  }
});

test("a plan hides such a copy where it is passed on, and shows what is no secret", async () => {
  const { planwalk } = project({
    "main.tf": `
      resource "terraform_data" "a" { input = { key = sensitive("hunter2"), host = "db.example" } }
      resource "terraform_data" "url" { input = "pg://\${terraform_data.a.output.key}@db" }
      output "a" { value = terraform_data.a.output }`,
  });
  expect((await planwalk("apply -auto-approve")).exit).toBe(0);
  const { stdout } = await planwalk("plan -destroy");
  expect(stdout.match(/db\.example/g)).toHaveLength(3);
  expect(stdout).not.toContain("hunter2");
});

test.each([
  ["KEY", "Hunter"],
  ["upper(KEY)", "HUNTER"],
  ["lower(KEY)", "hunter"],
  ['jsonencode({ text = "é${KEY}" })', "Hunter"],
  ["urlencode(KEY)", "Hunter"],
  ["base64encode(KEY)", "SHVudGVy"],
  ['base64encode("a${KEY}b")', "h1bnRlc"],
  ['base64encode("ab${KEY}")', "IdW50ZXI"],
  ["tomap({ (KEY) = 1 })", "Hunter"],
  ["terraform_data.a.output.pin", "86753"],
])("a copy that is passed on as %s shows only where it is asked for", async (expression, secret) => {
  const value = expression.replace("KEY", "terraform_data.a.output.key");
  const { planwalk } = project({
    "main.tf": `
      resource "terraform_data" "a" { input = { key = sensitive("Hunter<2> é!"), pin = sensitive(86753) } }
      resource "terraform_data" "b" { input = ["db.example", ${value}] }
      output "b" { value = ["db.example", ${value}] }`,
  });
  const lines = ["apply -auto-approve", "refresh", "output", "show", "state show terraform_data.b", "plan -destroy"];
  for (const line of [...lines, "plan -replace terraform_data.b", "plan -destroy -target terraform_data.b"]) {
    const { stdout, exit } = await planwalk(line);
    expect(exit, line).toBe(0);
    expect(stdout, line).toContain("db.example");
    expect(stdout, line).not.toContain(secret);
  }
  expect((await planwalk("apply -auto-approve -json")).stdout).not.toContain(secret);
  for (const line of ["output b", "output -json", "output -show-sensitive", "show -json", "state pull"])
    expect((await planwalk(line)).stdout, line).toContain(secret);
  expect(JSON.parse((await planwalk("output -json")).stdout).b.sensitive).toBe(false);
});

test("a secret that no provider has copied shows where nonsensitive() says so", async () => {
  const { planwalk } = project({
    "main.tf": `
      resource "terraform_data" "a" { triggers_replace = sensitive("hunter2") }
      output "a" { value = nonsensitive(terraform_data.a.triggers_replace) }`,
  });
  for (const line of ["apply -auto-approve", "output", "show"])
    expect((await planwalk(line)).stdout, line).toContain('a = "hunter2"');
});

test("a stack hides a copy that one component passes to another", async () => {
  const { planwalk } = project({
    "a/main.tf": `
      resource "terraform_data" "a" { input = { key = sensitive("hunter2") } }
      output "key" { value = terraform_data.a.output.key }`,
    "b/main.tf": `
      variable "key" { type = string }
      resource "terraform_data" "b" { input = var.key }`,
    "main.tfcomponent.hcl": `
      required_providers {
        terraform = { source = "terraform.io/builtin/terraform" }
      }
      provider "terraform" "it" {}
      component "a" {
        source    = "./a"
        providers = { terraform = provider.terraform.it }
      }
      component "b" {
        source    = "./b"
        inputs    = { key = component.a.key }
        providers = { terraform = provider.terraform.it }
      }
      output "key" {
        type  = string
        value = component.a.key
      }`,
    "main.tfdeploy.hcl": 'deployment "one" {}',
  });
  for (const line of [
    "apply -auto-approve",
    "output",
    "show",
    "state show component.b.terraform_data.b",
    "plan -destroy",
  ]) {
    const { stdout, stderr } = await planwalk(`stack ${line}`);
    expect(stdout, line + stderr).toContain("(sensitive value)");
    expect(stdout, line).not.toContain("hunter2");
  }
  expect((await planwalk("stack console", { input: "component.a.key\n" })).stdout).toBe("(sensitive value)\n");
});

test("an error does not show such a copy among its values", async () => {
  const { planwalk } = project({
    "main.tf": `
      resource "terraform_data" "a" { input = { key = sensitive("hunter2"), port = 5432 } }
      output "a" { value = terraform_data.a.output.key + terraform_data.a.output.port }`,
  });
  const { stderr } = await planwalk("apply -auto-approve");
  expect(stderr).toContain("terraform_data.a.output.key is sensitive");
  expect(stderr).toContain("terraform_data.a.output.port is 5432");
});

const PASSED_ON = `
  resource "terraform_data" "a" { input = { key = sensitive("hunter2"), host = "db.example" } }
  locals { url = "pg://\${terraform_data.a.output.key}@db" }`;

test.each([
  ['output "a" { value = local.url + 1 }', "local.url is sensitive"],
  ['module "m" {\nsource = "./m"\nurl = local.url\n}', "var.url is sensitive"],
  ['check "c" {\nassert {\ncondition = local.url == ""\nerror_message = local.url\n}\n}', "it holds a secret"],
])("an error hides a copy that was passed on to %s", async (block, said) => {
  const { planwalk } = project({
    "main.tf": PASSED_ON,
    "use.tf": block,
    "m/main.tf": 'variable "url" {}\noutput "a" { value = var.url + 1 }',
  });
  const { stdout, stderr } = await planwalk("apply -auto-approve");
  expect(stdout + stderr).toContain(said);
  expect(stdout + stderr).not.toContain("hunter2");
});

test.each(["console", "console -plan"])("%s shows a copy only through nonsensitive()", async (line) => {
  const { planwalk } = project({ "main.tf": PASSED_ON });
  await planwalk("apply -auto-approve");
  const answer = async (input) => (await planwalk(line, { input: `${input}\n` })).stdout;
  expect(await answer("local.url")).toBe("(sensitive value)\n");
  expect(await answer("terraform_data.a.output")).toMatch(/db\.example.*\(sensitive value\)/s);
  expect(await answer("nonsensitive(local.url)")).toBe('"pg://hunter2@db"\n');
});
