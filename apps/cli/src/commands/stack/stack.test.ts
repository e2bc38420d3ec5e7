import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startStateServer } from "../../../../../tooling/testing/state-server.mjs";
import { offlineEnv, pluginDir, terraformPath, testWith } from "../../../../../tooling/testing/tools.mjs";
import { project } from "../../testing/project.ts";

/** `does` expects a command to end with `exit`, and gives all that it printed. */
function stack(files) {
  const made = project(files);
  if (!files)
    cpSync(new URL("../../../../examples/stack", import.meta.url), made.dir, {
      recursive: true,
      filter: (path) => !path.includes("tfstate"),
    });
  async function does(line, exit = 0, circumstances = undefined) {
    const result = await made.planwalk(`stack ${line}`, circumstances);
    expect(result.exit, `${line}\n${result.stdout}${result.stderr}`).toBe(exit);
    return result.stdout + result.stderr;
  }
  return { ...made, does, write: (name, text) => writeFileSync(join(made.dir, name), text) };
}

test("each deployment of the example has its own state", async () => {
  const { does } = stack();
  await does("validate");
  expect(await does("plan", 1)).toContain("staging, production");
  expect(await does("plan -deployment stagin", 1)).toContain('"staging"');
  const applied = await does("apply -deployment staging -auto-approve");
  expect(applied).toMatch(/== component\.service\[\*\] waits for component\.cluster.*needs component\.cluster\.zones/s);
  expect(applied).toMatch(
    /component\.cluster: applying.*component\.cluster\.terraform_data\.cluster: created.*and 2 rounds/s,
  );
  await does("apply -deployment production -auto-approve");
  expect(await does("show -deployment production")).toContain('== component.service["south"]');
  expect(await does("plan -deployment production -detailed-exitcode")).toContain("No changes.");
  await does("destroy -deployment staging -auto-approve");
  expect(await does("output -json -deployment staging")).toBe("{}\n");
  expect(JSON.parse(await does("output -json -deployment production hosts"))).toEqual([
    "north.production.example",
    "south.production.example",
  ]);
  expect(await does("graph")).toContain("component.service");
});

test("a deployment's inputs win over the environment, and lose to a flag", async () => {
  const { does } = stack();
  const env = { TF_VAR_name: "ambient" };
  expect(await does("plan -deployment staging", 0, { env })).not.toContain("ambient");
  expect(await does("plan -deployment staging -var name=chosen", 0, { env })).toContain("chosen");
});

test("a saved plan belongs to its deployment and its state, and nothing is applied unasked", async () => {
  const { does } = stack();
  expect(await does("apply -deployment staging", 1, { input: "no\n" })).toContain("was not applied");
  await does("plan -deployment staging -out=p");
  expect(await does("apply -deployment production p", 1)).toContain("another deployment");
  expect(await does("apply p", 2)).toContain("make a new plan");
  expect(await does("apply p", 1)).toMatch(/stale/);
});

test("an ephemeral input of a deployment stays out of the plan and the state", async () => {
  const { does, read } = stack({
    "a.tfcomponent.hcl": `variable "token" {\ntype = string\nephemeral = true\n}
      component "c" {\nsource = "./c"\ninputs = { token = var.token }\n}`,
    "a.tfdeploy.hcl": 'deployment "only" { inputs = { token = "hush-hush" } }',
    "c/main.tf": 'variable "token" { ephemeral = true }',
  });
  await does("plan -out=p");
  await does("apply p");
  expect(read("p") + read("stack.tfstate.d/only/terraform.tfstate")).not.toContain("hush-hush");
});

const PETS = `resource "random_pet" "name" { count = 2 }
module "inner" { source = "./inner" }
output "names" { value = random_pet.name[*].id }`;
const PROVIDERS = `required_providers { random = { source = "hashicorp/random" } }
provider "random" "main" {}
provider "terraform" "main" {}
`;
const PETS_BODY = `source = "./pets"
providers = { random = provider.random.main, terraform = provider.terraform.main }`;

testWith(
  ["terraform", "provider:random"],
  "a state that Terraform wrote is adopted with an empty plan, and can be handed back",
  async () => {
    const { dir, does, write } = stack({
      "pets/main.tf": PETS,
      "pets/inner/main.tf": 'resource "terraform_data" "note" { input = sensitive("a") }',
      "main.tfcomponent.hcl": `${PROVIDERS}component "pets" {\n${PETS_BODY}\n}`,
    });
    const options = {
      cwd: join(dir, "pets"),
      env: { PATH: process.env.PATH, HOME: dir, ...offlineEnv },
      stdio: "pipe",
    };
    const terraform = (...args) => execFileSync(terraformPath, args, options).toString();
    terraform("init", `-plugin-dir=${pluginDir}`);
    terraform("apply", "-auto-approve");

    await does(`init -plugin-dir=${pluginDir}`);
    expect(await does("state push component.pest pets/terraform.tfstate", 1)).toContain("No block");
    await does("state push component.pets pets/terraform.tfstate");
    expect(await does("plan -detailed-exitcode -out=p")).toContain("No changes.");
    const { resource_changes: changes } = JSON.parse(await does("show -json p"));
    expect(changes.map(({ change }) => change.actions)).toEqual([["no-op"], ["no-op"], ["no-op"]]);

    await does("apply -auto-approve -replace=component.pets.random_pet.name[1]");
    expect(await does("state push component.pets pets/terraform.tfstate", 1)).toContain("-force");
    write("left.tfstate", await does("state pull component.pets"));
    terraform("state", "push", "../left.tfstate");
    expect(terraform("plan", "-detailed-exitcode", "-no-color")).toContain("No changes.");
    write(
      "main.tfcomponent.hcl",
      `${PROVIDERS}removed {\nfrom = component.pets\n${PETS_BODY}\nlifecycle { destroy = false }\n}`,
    );
    expect(await does("apply -auto-approve")).toContain("0 destroyed");
    expect(await does("show")).toContain("empty");
  },
  120_000,
);

test("states move to a remote backend only when asked, and a root module's is refused there", async () => {
  const server = await startStateServer();
  onTestFinished(server.stop);
  const settings = (path) =>
    Object.entries(server.settingsFor(path))
      .map(([name, value]) => `-backend-config=${name}=${value}`)
      .join(" ");
  const { dir, does } = stack();
  await does("apply -deployment staging -auto-approve");
  expect(await does(`init -backend=http ${settings("/app")}`, 1)).toContain("-migrate-state");
  await does(`init -backend=http ${settings("/app")} -migrate-state`);
  await does("init");
  await does("apply -deployment production -auto-approve");
  expect(existsSync(join(dir, "stack.tfstate.d/production"))).toBe(false);

  const colleague = stack();
  await colleague.does(`init -backend=http ${settings("/app")}`);
  for (const name of ["staging", "production"])
    expect(await colleague.does(`output -deployment ${name}`)).toContain(`north.${name}`);

  const root = project({ "main.tf": 'terraform {\nbackend "http" {}\n}\noutput "a" { value = 1 }' });
  await root.planwalk(`init ${settings("/root")}`);
  await root.planwalk("apply -auto-approve");
  const single = stack({ "a.tfcomponent.hcl": "" });
  expect(await single.does(`init -backend=http ${settings("/root")}`, 1)).toContain("Not a stack's state");
}, 60_000);

test("a fresh checkout does not start from an empty state while the stack has a backend", async () => {
  const server = await startStateServer();
  onTestFinished(server.stop);
  const settings = Object.entries(server.settingsFor("/app")).map((pair) => `-backend-config=${pair.join("=")}`);
  const init = `init -backend=http ${settings.join(" ")}`;
  const { dir, does } = stack({ "a.tfcomponent.hcl": 'output "n" {\ntype = number\nvalue = 1\n}' });
  const checkOut = () => rmSync(join(dir, ".terraform"), { recursive: true });
  await does(init);
  await does("apply -auto-approve");

  checkOut();
  for (const line of ["plan", "apply -auto-approve", "output"])
    expect(await does(line, 1)).toContain("planwalk stack init");
  await does("init");
  await does("validate");
  expect(await does("plan", 1)).toContain("401");
  await does(`init -backend-config=username=user -backend-config=password=${server.password}`);
  await does("plan -detailed-exitcode");

  const note = join(dir, ".planwalk-stack-backend");
  expect(readFileSync(note, "utf8")).not.toContain(server.password);
  writeFileSync(note, "v3 http\n");
  expect(await does("plan", 1)).toContain("later version");
  writeFileSync(note, "\ufeff# As a checkout on Windows has it.\r\nv1 http\r\n");
  await does("plan -detailed-exitcode");

  await does("init -backend=local -migrate-state");
  checkOut();
  await does("plan -detailed-exitcode");
});

test("a component's module may be remote", async () => {
  const origin = project({
    "main.tf": 'module "inner" { source = "./inner" }\noutput "n" { value = module.inner.n }',
    "inner/main.tf": 'output "n" { value = 7 }',
  });
  const git = (line) => execFileSync("git", line.split(" "), { cwd: origin.dir, stdio: "pipe" });
  for (const line of ["init", "add .", "-c user.name=a -c user.email=a@example.com commit -m first"]) git(line);
  const { does, planwalk } = stack({
    "a.tfcomponent.hcl": `component "c" { source = "git::file://${origin.dir}" }\noutput "n" {\ntype = number\nvalue = component.c.n\n}`,
  });
  expect((await planwalk("init")).stderr).toContain("planwalk stack init");
  await does("init", 0, { env: { PATH: process.env.PATH } });
  expect(await does("apply -auto-approve")).toContain("n = 7");
});
