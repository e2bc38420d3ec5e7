import { expect, test } from "vitest";
import { spellingOf } from "./arguments/flags.ts";
import { COMMANDS } from "./catalogue.ts";
import { describeCrash } from "./process/crash.ts";
import { project } from "./testing/project.ts";

test("every command has help that lists its flags", async () => {
  const { planwalk } = project();
  for (const [title, { flags }] of COMMANDS) {
    const { exit, stdout } = await planwalk(`${title} -help`);
    expect(exit).toBe(0);
    const written = flags.map((name) => `-${spellingOf(name)}`);
    for (const text of [`planwalk ${title}`, ...written]) expect(stdout).toContain(text);
  }
});

test.each([
  ["aply", 'Did you mean "apply"?'],
  ["state lst", 'Did you mean "state list"?'],
  ["apply -auto-aprove", 'Did you mean "-auto-approve"?'],
  ["login", 'does not support "login"'],
  ["console -scope=module.a", "came with Terraform 1.16"],
  ["import -config=.. a.b c", "only the working folder"],
  ["graph -type=apply", "that -plan names"],
  ["show -html", "A saved plan is needed"],
  ["show -html -json", "Choose -html or -json"],
  ["show -markdown", "A saved plan is needed"],
  ["plan -parallelism=0", "at least 1"],
  ["plan -lock-timeout=5", "a duration"],
  ["plan -refresh=maybe", "true or false"],
  ["plan -out", "-out=FILE"],
  ["plan -destroy -refresh-only", "cannot both"],
  ["plan extra", "Too many arguments"],
  ["import only_one.address", "Too few arguments"],
  ["-chdir=absent plan", "not a folder"],
  ["apply absent.plan", "absent.plan"],
  ["plan", "no .tf files"],
])("%s is refused with a reason", async (line, reason) => {
  expect(await project().planwalk(line)).toMatchObject({ exit: 1, stderr: expect.stringContaining(reason) });
});

test("a malformed -var is not repeated, since it may be a secret", async () => {
  const { exit, stderr } = await project().planwalk("plan -var hunter2");
  expect([exit, stderr.includes("hunter2")]).toEqual([1, false]);
});

test("flags come from the environment too, with quotes, and the command line wins", async () => {
  const { planwalk } = project({
    "main.tf": 'variable "a" {}\nvariable "b" {}\noutput "o" { value = "${var.a}|${var.b}" }',
  });
  const env = { TF_CLI_ARGS_plan: `-var 'a=x $y' -var="b=env"` };
  expect((await planwalk("plan --var b=flag", { env })).stdout).toContain('"x $y|flag"');
  expect((await planwalk("plan", { env: { TF_CLI_ARGS: "-var 'a" } })).stderr).toContain("not closed");
});

test("-chdir moves the whole run", async () => {
  const { planwalk, read } = project({ "sub/main.tf": 'resource "terraform_data" "a" {}' });
  await planwalk("-chdir=sub apply -auto-approve");
  expect(read("sub/terraform.tfstate")).toContain("terraform_data");
});

test("under -chdir, path.cwd is still the folder that the user started in", async () => {
  const main = 'output "o" { value = "${path.cwd} ${abspath(".")}" }';
  const { dir, planwalk } = project({ "sub/main.tf": main });
  expect((await planwalk("-chdir=sub plan")).stdout).toContain(`"${dir} ${dir}/sub"`);
});

test("there is colour only on a terminal, and not when it is switched off", async () => {
  const { planwalk } = project({ "main.tf": 'resource "terraform_data" "a" {}' });
  const results = [
    await planwalk("plan", { onTerminal: true }),
    await planwalk("plan"),
    await planwalk("plan -no-color", { onTerminal: true }),
    await planwalk("plan", { onTerminal: true, env: { NO_COLOR: "1" } }),
  ];
  expect(results.map(({ stdout }) => stdout.includes("\x1b["))).toEqual([true, false, false, false]);
});

test("a bug shows its stack only under TF_LOG", () => {
  expect(describeCrash(new Error("oops"), {})).not.toMatch(/\n\s+at /);
  expect(describeCrash(new Error("oops"), { TF_LOG: "debug" })).toMatch(/\n\s+at /);
});

test("an unsupported backend lets the configuration be validated, and nothing be planned", async () => {
  const { planwalk } = project({ "main.tf": 'terraform {\n  backend "consul" {}\n}' });
  expect((await planwalk("init -backend=false")).exit).toBe(0);
  expect((await planwalk("validate")).exit).toBe(0);
  for (const line of ["init", "plan", "apply -auto-approve", "state list"])
    expect(await planwalk(line)).toMatchObject({ exit: 1, stderr: expect.stringContaining("Unsupported backend") });
});

test("init needs no block for a provider's alias, and validate does", async () => {
  const { planwalk } = project({ "main.tf": 'resource "terraform_data" "a" { provider = terraform.other }' });
  expect((await planwalk("init")).exit).toBe(0);
  expect(await planwalk("validate")).toMatchObject({ exit: 1, stderr: expect.stringContaining("terraform.other") });
});

test("a saved plan holds a name that only an old state can have", async () => {
  const instances = [{ attributes: { id: "7" } }];
  const provider = 'provider["terraform.io/builtin/terraform"]';
  const resources = [{ mode: "managed", type: "terraform_data", name: "2nd", provider, instances }];
  const state = JSON.stringify({ version: 4, serial: 1, lineage: "old", resources });
  const { planwalk } = project({ "main.tf": "", "terraform.tfstate": state });
  await planwalk("plan -out=saved");
  expect(await planwalk("apply saved")).toMatchObject({
    exit: 0,
    stdout: expect.stringContaining("terraform_data.2nd"),
  });
  expect((await planwalk("state list")).stdout).toBe("");
});

test("FORCE_COLOR gives colour in a pipe, unless colour is switched off", async () => {
  const { planwalk } = project({ "main.tf": 'resource "terraform_data" "a" {}' });
  const colors = async (line, env) => (await planwalk(line, { env })).stdout.includes("\x1b[");
  expect(await colors("plan", { FORCE_COLOR: "1" })).toBe(true);
  expect(await colors("plan", { FORCE_COLOR: "0" })).toBe(false);
  expect(await colors("plan -no-color", { FORCE_COLOR: "1" })).toBe(false);
});

test("the graph of a destroy runs the other way, and state mv keeps a backup of its destination", async () => {
  const main = 'resource "terraform_data" "a" {}\nresource "terraform_data" "b" { input = terraform_data.a.id }';
  const { planwalk, read } = project({ "main.tf": main });
  expect((await planwalk("graph -type=plan")).stdout).toContain('"terraform_data.b" -> "terraform_data.a"');
  expect((await planwalk("graph -type=plan-destroy")).stdout).toContain('"terraform_data.a" -> "terraform_data.b"');
  await planwalk("apply -auto-approve");
  await planwalk("state mv -state-out=other terraform_data.a terraform_data.a");
  const before = read("other");
  await planwalk("state mv -state-out=other -backup-out=kept terraform_data.b terraform_data.b");
  expect(read("kept")).toBe(before);
});
