import { spawnSync } from "node:child_process";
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

  const { stdout } = await planwalk("stack plan");
  expect(stdout).toContain("No changes in 1 component instance.");
  expect(stdout).toMatch(/terraform_data\.fatal.*tainted/s);
  expect(stdout).toContain("1 to add, 0 to change, 1 to destroy");
}, 60_000);
