import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

function callingAFolder() {
  const { dir } = project({ "main.tf": 'output "o" { value = "from afar" }' });
  return project({ "main.tf": `module "a" { source = "${dir}" }\noutput "o" { value = module.a.o }` });
}

test.each(["init", "get"])("%s installs modules, in TF_DATA_DIR if that is set", async (command) => {
  const { planwalk, read } = callingAFolder();
  const env = { TF_DATA_DIR: "data" };
  expect((await planwalk("init -get=false", { env })).stderr).toContain("Module not installed");
  expect((await planwalk(command, { env })).stdout).toContain("module.a: installed");
  expect(read("data/modules/a/main.tf")).toContain("from afar");
  expect((await planwalk("plan", { env })).stdout).toContain('"from afar"');
});

test("-upgrade and -lockfile reach the installer", async () => {
  const { planwalk } = callingAFolder();
  await planwalk("init");
  expect((await planwalk("init")).stdout).not.toContain("fetching");
  expect((await planwalk("init -upgrade")).stdout).toContain("fetching");
  expect((await planwalk("init -upgrade -lockfile=readonly")).stderr).toContain("cannot be read-only");
  expect((await planwalk("init -lockfile=other")).exit).toBe(1);
});

test("TF_IN_AUTOMATION leaves out the next command", async () => {
  const { planwalk } = project({ "main.tf": "" });
  expect((await planwalk("init")).stdout).toContain("planwalk plan");
  expect((await planwalk("init", { env: { TF_IN_AUTOMATION: "1" } })).stdout).not.toContain("planwalk plan");
});

test("TF_LOG logs steps and no values, to TF_LOG_PATH if that is set", async () => {
  const { planwalk, read } = project({ "main.tf": 'variable "v" {}\nresource "terraform_data" "a" { input = var.v }' });
  const plan = async (env: Record<string, string>) => (await planwalk("plan -var=v=hush", { env })).stderr;
  expect(await plan({ TF_LOG: "debug" })).toContain("terraform_data.a: step-end plan");
  expect(await plan({ TF_LOG: "off" })).toBe("");
  expect(await plan({ TF_LOG: "trace", TF_LOG_PATH: "log" })).toBe("");
  expect(read("log")).toContain("terraform_data.a");
  expect(read("log")).not.toContain("hush");
});
