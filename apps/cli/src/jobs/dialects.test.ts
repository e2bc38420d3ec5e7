import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pluginDir } from "../../../../tooling/testing/locations.mjs";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { project } from "../testing/project.ts";

const TOFU = { env: { PLANWALK_DIALECT: "opentofu" } };
const TERRAFORM = { env: { PLANWALK_DIALECT: "terraform" } };
const APPLY = "apply -auto-approve -no-color";
const data = (name: string, inside = "") => `resource "terraform_data" "${name}" {\n${inside}\n}\n`;
const failure = (words: string) => ({ exit: 1, stderr: expect.stringContaining(words) });

test("a folder that was applied as Terraform's stops and asks when it has .tofu files", async () => {
  const { planwalk } = project({ "main.tf": data("plain"), "main.tofu": data("other") });
  expect((await planwalk("plan -no-color")).stdout).toContain("terraform_data.other");
  expect((await planwalk(APPLY, TERRAFORM)).stdout).toContain("terraform_data.plain");
  expect(await planwalk("plan")).toMatchObject(failure("Terraform or OpenTofu?"));
  expect((await planwalk("plan -out=tfplan", TOFU)).exit).toBe(0);
  expect(await planwalk("apply tfplan", TERRAFORM)).toMatchObject(failure("another dialect"));
  expect((await planwalk("apply tfplan", TOFU)).exit).toBe(0);
  expect((await planwalk("plan -detailed-exitcode")).exit).toBe(0);
});

test("the lock file tells the dialect, or stands against the .tofu files", async () => {
  const lockOf = (host: string) => ({
    ".terraform.lock.hcl": `provider "${host}/hashicorp/null" { version = "3.3.0" }`,
  });
  const text = 'output "text" { value = urldecode("a+b") }';
  expect((await project({ "main.tf": text, ...lockOf("registry.opentofu.org") }).planwalk("validate")).exit).toBe(0);
  const mixed = project({ "main.tf": "", "more.tofu": text, ...lockOf("registry.terraform.io") });
  expect(await mixed.planwalk("validate")).toMatchObject(failure("Terraform or OpenTofu?"));
  expect(await mixed.planwalk("validate", { env: { PLANWALK_DIALECT: "tofu" } })).toMatchObject(
    failure("Unknown dialect"),
  );
});

test.each([
  data("lamp", "lifecycle { enabled = true }"),
  'provider "terraform" {\n alias = "each"\n for_each = {}\n}',
  "terraform {\n encryption {}\n}",
  'output "name" { value = tofu.workspace }',
  'output "text" { value = urldecode("a") }',
  'variable "path" { default = "./child" }\nmodule "child" { source = var.path }',
  'variable "path" { default = "a" }\nterraform {\n backend "local" { path = var.path }\n}',
])("Terraform's dialect says how to switch: %s", async (text) => {
  expect(await project({ "main.tf": text }).planwalk("plan")).toMatchObject(failure("PLANWALK_DIALECT=opentofu"));
});

test.each([true, false])("an unknown enabled is deferred, and then turns out %s", async (on) => {
  const enabled = "lifecycle { enabled = terraform_data.switch.output }";
  const { planwalk } = project({
    "main.tofu": `variable "on" { type = bool }\n${data("switch", "input = var.on")}${data("lamp", enabled)}
      module "porch" {\n source = "./porch"\n ${enabled}\n}
      output "lit" { value = terraform_data.lamp != null && module.porch != null }`,
    "porch/main.tf": data("lamp"),
  });
  expect((await planwalk(`plan -no-color -var=on=${on}`)).stdout).toContain("enabled at main.tofu");
  for (const now of [on, !on]) {
    expect(await planwalk(`${APPLY} -var=on=${now}`)).toMatchObject({ exit: 0 });
    expect((await planwalk("state list")).stdout.match(/lamp/g) ?? []).toHaveLength(now ? 2 : 0);
    expect((await planwalk("output -json lit")).stdout.trim()).toBe(String(now));
  }
  expect((await planwalk(`destroy -auto-approve -var=on=${on}`)).exit).toBe(0);
  expect((await planwalk("state list")).stdout).toBe("");
});

test("-exclude keeps an object whose block is gone while an excluded one depends on it", async () => {
  const { dir, planwalk } = project({
    "main.tf": data("ground") + data("walls", "input = terraform_data.ground.id") + data("shed"),
  });
  await planwalk(APPLY);
  fs.writeFileSync(join(dir, "main.tf"), data("walls"));
  fs.writeFileSync(join(dir, "list"), "\uFEFF# later\r\n\r\n terraform_data.walls \r\n");
  expect((await planwalk(`${APPLY} -exclude-file=list`)).exit).toBe(0);
  expect((await planwalk("state list")).stdout).toBe("terraform_data.ground\nterraform_data.walls\n");
  fs.writeFileSync(join(dir, "list"), "# nothing\n");
  expect(await planwalk("plan -target-file=list")).toMatchObject(failure("names no address"));
});

test("a template that renders itself without end is one short error", async () => {
  const { planwalk } = project({
    "main.tofu": 'output "text" { value = templatefile("loop", {}) }',
    loop: '${templatefile("loop", {})}',
  });
  const { exit, stderr } = await planwalk("plan");
  expect([exit, stderr.includes("too many levels"), stderr.length < 1000]).toEqual([1, true, true]);
});

testWith(
  ["provider:null"],
  "a project moves over to OpenTofu's registry with its objects and its locked version",
  async () => {
    const { dir, planwalk, read } = project({
      "main.tf": 'resource "null_resource" "kept" {}',
    });
    const hashicorp = join(dir, "mirror/registry.opentofu.org/hashicorp");
    const installed = join(pluginDir, "registry.terraform.io/hashicorp/null");
    const [version] = fs.readdirSync(installed);
    for (const one of [version, "99.0.0"])
      fs.cpSync(join(installed, version), join(hashicorp, "null", one), { recursive: true });
    for (const line of [`init -plugin-dir=${pluginDir}`, APPLY])
      expect(await planwalk(line)).toMatchObject({ exit: 0 });
    const { id } = JSON.parse(read("terraform.tfstate")).resources[0].instances[0].attributes;

    for (const line of ["init -plugin-dir=mirror", APPLY])
      expect(await planwalk(line, TOFU)).toMatchObject({ exit: 0 });
    expect(read(".terraform.lock.hcl")).toContain(`"registry.opentofu.org/hashicorp/null" {\n  version = "${version}"`);
    expect(read(".terraform.lock.hcl") + read("terraform.tfstate")).not.toContain("registry.terraform.io");
    expect(read("terraform.tfstate")).toContain(id);
    expect((await planwalk("plan -detailed-exitcode")).exit).toBe(0);
  },
);

test("only OpenTofu's dialect reads .tofurc", async () => {
  const { dir, planwalk } = project({ "main.tf": "", ".tofurc": "misspelled = true" });
  const told = async ({ env }: typeof TOFU) => JSON.stringify(await planwalk("init", { env: { ...env, HOME: dir } }));
  expect(await told(TOFU)).toContain("misspelled");
  expect(await told(TERRAFORM)).not.toContain("misspelled");
});

test("-concise leaves out progress, and show takes -plan and -state", async () => {
  const { planwalk } = project({ "main.tf": 'resource "terraform_data" "a" {}' });
  await planwalk("plan -out=saved -consolidate-warnings=false");
  expect((await planwalk("show -plan=saved")).stdout).toContain("will be created");
  const { stdout } = await planwalk("apply -concise saved");
  expect(stdout).toContain("1 added");
  expect(stdout).not.toContain("creating");
  expect((await planwalk("show -state")).stdout).toContain('resource "terraform_data" "a"');
  for (const line of ["show -state saved", "show -plan=terraform.tfstate"]) expect((await planwalk(line)).exit).toBe(1);
});

test("an override file's enabled has no effect but a warning", async () => {
  const { planwalk } = project({
    "main.tofu": 'resource "terraform_data" "a" {}',
    "override.tofu": 'resource "terraform_data" "a" {\nlifecycle { enabled = false }\n}',
  });
  const { stdout, stderr } = await planwalk("plan");
  expect(stdout).toContain("1 to add");
  expect(stderr).toContain("No effect in an override file");
});

test.each([data("a", "%"), 'module "m" {\nsource = "./m"\n%\n}'])(
  "Terraform's dialect refuses an override file's enabled: %j",
  async (block) => {
    const { planwalk } = project({
      "main.tf": block.replace("%", ""),
      "a_override.tf": block.replace("%", "lifecycle { enabled = false }"),
      "b_override.tf": block.replace("%", ""),
      "m/main.tf": "",
    });
    expect(await planwalk("init")).toMatchObject(failure("PLANWALK_DIALECT=opentofu"));
  },
);

test("a provider's function is called through a declared alias, in OpenTofu's dialect only", async () => {
  const through = (alias: string) =>
    project({
      "main.tf": `
        terraform {
          required_providers {
            terraform = { source = "terraform.io/builtin/terraform" }
          }
        }
        provider "terraform" { alias = "west" }
        output "text" { value = provider::terraform::${alias}::encode_expr(40 + 2) }`,
    }).planwalk;
  expect((await through("west")("plan -no-color", TOFU)).stdout).toContain('text = "42"');
  expect(await through("east")("plan", TOFU)).toMatchObject(failure("No such function"));
  expect(await through("west")("plan", TERRAFORM)).toMatchObject(failure("No such function"));
});

testWith(["provider:random"], "only OpenTofu's plan JSON lists what is opened, and without its values", async () => {
  const { planwalk } = project({
    "main.tf": `
      terraform {
        required_providers {
          random = { source = "registry.terraform.io/hashicorp/random" }
        }
      }
      ephemeral "random_password" "p" {
        count  = 1
        length = 8
      }`,
  });
  const changes = async (dialect: typeof TOFU, flags = "") => {
    for (const line of [`init -plugin-dir=${pluginDir}`, `plan -out=saved${flags}`])
      expect(await planwalk(line, dialect)).toMatchObject({ exit: 0 });
    return JSON.parse((await planwalk("show -json saved", dialect)).stdout).resource_changes;
  };
  expect(await changes(TOFU)).toMatchObject([
    { address: "ephemeral.random_password.p[0]", index: 0, change: { actions: ["open"], before: null, after: null } },
  ]);
  expect(await changes(TOFU, " -destroy")).toBeUndefined();
  expect(await changes(TERRAFORM)).toBeUndefined();
});

const placesIn = (stdout: string) =>
  stdout
    .trim()
    .split("\n")
    .flatMap((line) => JSON.parse(line).diagnostic?.range?.start.line ?? [])
    .sort((a, b) => a - b);

test.each([
  ["a null argument", 'module "n" {\nsource = "./m"\nold = null\n}', [4], []],
  ["a local that holds a whole module", "locals { all = module.m }", [2], []],
  ["an import's id", `import {\nto = terraform_data.a\nid = module.m.old\n}\n${data("a")}`, [4], []],
  ["a block's first argument", data("a", "input = module.m.old"), [2], [3]],
  ["a block's last argument", data("a", "triggers_replace = module.m.old"), [3], [3]],
])("each dialect has its own lines for a deprecation: %s", async (_, text, inOpenTofu, inTerraform) => {
  const { planwalk } = project({
    "main.tf": `module "m" { source = "./m" }\n${text}`,
    "m/main.tf":
      'variable "old" {\ndefault = 1\ndeprecated = "No."\n}\noutput "old" {\nvalue = "a"\ndeprecated = "No."\n}',
  });
  await planwalk("init");
  expect(placesIn((await planwalk("plan -json", TOFU)).stdout)).toEqual(inOpenTofu);
  expect(placesIn((await planwalk("plan -json", TERRAFORM)).stdout)).toEqual(inTerraform);
});

test.each([
  ['variable "p" {}\nlocals { a = var.p }', [1, 2, 4]],
  ["locals { a = local.b }\nlocals { b = local.a }", [1, 4]],
  [`resource "terraform_data" "r" {}\nlocals { a = terraform_data.r.id }`, [2, 4]],
])("what a backend's setting lacks is shown where it is, and at the block: %j", async (text, lines) => {
  const { planwalk } = project({ "main.tofu": `${text}\nterraform {\nbackend "local" {\npath = local.a\n}\n}` });
  expect(placesIn((await planwalk("plan -json")).stdout)).toEqual(lines);
});
