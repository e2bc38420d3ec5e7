import { spawnSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planwalk as built } from "../../../../../tooling/conformance/lib/cli.mjs";
import { project } from "../../testing/project.ts";

const block = (name, more = "") =>
  `component "${name}" {\nsource = "./${name}"\nproviders = { terraform = provider.terraform.main }\n${more}\n}\n`;

test("an apply that is killed loses nothing of any component, and holds the deployment's lock till then", async () => {
  const { dir, planwalk, read } = project({
    "main.tfcomponent.hcl": `provider "terraform" "main" {}\n${block("first")}${block("second", "depends_on = [component.first]")}`,
    "first/main.tf": 'resource "terraform_data" "a" {}',
    "second/main.tf": `resource "terraform_data" "b" {}
      resource "terraform_data" "fatal" {
        input = terraform_data.b.id
        provisioner "local-exec" { command = "${built.join(" ")} stack plan 2>rival; kill -9 $(cat pid)" }
      }`,
  });
  const script = 'echo $$ >pid; exec "$@" stack apply -auto-approve';
  expect(spawnSync("sh", ["-c", script, "sh", ...built], { cwd: dir }).signal).toBe("SIGKILL");
  expect(read("rival")).toMatch(/lock/i);

  const call = { kind: "start", component: "component.second", address: "terraform_data.lost", action: "create" };
  appendFileSync(join(dir, "stack.tfstate.journal"), `${JSON.stringify(call)}\n`);
  const pulled = (await planwalk("stack state pull")).stdout;
  expect((await planwalk("stack state push -", { input: pulled })).exit).toBe(0);
  expect(read("stack.tfstate")).toContain('"fatal"');
  expect((await planwalk("stack plan")).stderr).toMatch(
    /terraform_data\.lost in component\.second.*stack state settle/s,
  );
  expect((await planwalk("stack state settle component.first")).exit).toBe(1);
  expect((await planwalk("stack state settle component.second")).stdout).toContain("terraform_data.lost");

  const { stdout, stderr } = await planwalk("stack plan");
  expect(stderr).toBe("");
  expect(stdout).toContain("No changes in 1 component instance.");
  expect(stdout).toMatch(/terraform_data\.fatal.*tainted/s);
  expect(stdout).toContain("1 to add, 0 to change, 1 to destroy");
}, 60_000);
