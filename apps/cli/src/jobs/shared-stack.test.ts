import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { planwalk } from "../../../../tooling/conformance/lib/cli.mjs";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { assignments, folderWith, SERVERS, type Settings, TOOLS_FOR, user } from "./testing/shared-project.ts";

const STACK = `
required_providers {
  terraform = { source = "terraform.io/builtin/terraform" }
}
provider "terraform" "main" {}
variable "name" { type = string }
component "app" {
  source    = "./app"
  inputs    = { name = var.name }
  providers = { terraform = provider.terraform.main }
}
output "name" {
  type  = string
  value = component.app.name
}`;

const APP = `
variable "name" { type = string }
output "name" { value = terraform_data.object.output }
resource "terraform_data" "object" {
  input = var.name
  provisioner "local-exec" { command = "touch reached; while [ -e hold ]; do sleep 0.02; done" }
}`;

function stackUser(settings: Settings, deployments: readonly string[]) {
  const blocks = deployments.map((name) => `deployment "${name}" {\n  inputs = { name = "${name}" }\n}\n`);
  const dir = folderWith({
    "main.tfcomponent.hcl": STACK,
    "main.tfdeploy.hcl": blocks.join(""),
    "settings.tfbackend": assignments(settings),
  });
  mkdirSync(join(dir, "app"));
  writeFileSync(join(dir, "app/main.tf"), APP);
  return user(planwalk, dir);
}

for (const type of ["http", "pg", "s3"] as const) {
  const init = `stack init -backend=${type} -backend-config=settings.tfbackend`;

  testWith(
    TOOLS_FOR[type],
    `on ${type}, each deployment has its own state and lock, and none takes a module's`,
    async () => {
      const settings = await SERVERS[type]();
      const [one, other] = [stackUser(settings, ["dev", "prod"]), stackUser(settings, ["dev", "prod"])];
      for (const { does } of [one, other]) await does(init);
      await one.whileIn("stack apply -auto-approve -deployment=dev", async (kill) => {
        const refusal = await other.does("stack plan -deployment=dev", 1);
        await other.does("stack apply -auto-approve -deployment=prod");
        kill();
        // PostgreSQL's lock ends with its connection.
        if (type !== "pg")
          await other.does(`stack force-unlock -force -deployment=dev ${/ID ([\w-]+)/.exec(refusal)?.[1]}`);
      });
      await one.does("stack apply -auto-approve -deployment=dev -lock-timeout=10s");
      expect(await other.does("stack output -raw -deployment=dev name")).toBe("dev");
      expect(await one.does("stack output -raw -deployment=prod name")).toBe("prod");

      const main = `terraform {\nbackend "${type}" {\n${assignments(settings)}}\n}\noutput "kept" { value = "yes" }`;
      const root = user(planwalk, folderWith({ "main.tf": main }));
      const clashing = stackUser(settings, ["default"]);
      await clashing.does(init);
      await root.does("init");
      await root.does("apply -auto-approve");
      expect(await clashing.does("stack apply -auto-approve", 1)).toContain("root module");
      expect(await stackUser(settings, ["default"]).does(init, 1)).toContain("root module");
      expect(await root.does("output -raw kept")).toBe("yes");
    },
    180_000,
  );
}
