import { inspect } from "node:util";
import { expect, test } from "vitest";
import { runStack } from "./index.ts";

const files = {
  "main.tfcomponent.hcl": `
    required_providers { terraform = { source = "terraform.io/builtin/terraform" } }
    provider "terraform" "main" {}
    variable "zones" { type = list(string) }
    component "net" {
      source    = "./net"
      inputs    = { zones = var.zones }
      providers = { terraform = provider.terraform.main }
    }
    output "count" {
      type  = number
      value = component.net.count
    }`,
  "net/main.tf": `
    variable "zones" {}
    resource "terraform_data" "zones" { input = var.zones }
    resource "terraform_data" "key" { input = sensitive("hunter2") }
    resource "terraform_data" "subnet" { for_each = toset(terraform_data.zones.output) }
    output "count" { value = length(terraform_data.subnet) }`,
};

test("a stack converges, changes and is destroyed in memory", async () => {
  const first = await runStack(globalThis, { files, variables: { zones: ["a"] } });
  expect(first).toMatchObject({ status: "complete", rounds: 2, outputs: { count: 1 }, diagnostics: [] });
  expect(inspect(first, { depth: null })).not.toContain("hunter2");
  const variables = { zones: ["a", "b"] };
  const second = await runStack(globalThis, { files, variables, state: first.state });
  expect([second.outputs, second.state.components.size]).toEqual([{ count: 2 }, 1]);
  const last = await runStack(globalThis, { files, variables, state: second.state, mode: "destroy" });
  expect([last.status, last.state.components.size]).toEqual(["complete", 0]);
});

test("a mistake in the stack is a diagnostic, and one in the call throws", async () => {
  for (const options of [
    { files },
    { files, variables: { zones: [], zone: 1 } },
    { files: { "a.tfcomponent.hcl": "{" } },
  ])
    expect(await runStack(globalThis, options)).toMatchObject({
      status: "failed",
      diagnostics: [{ severity: "error" }],
    });
  await expect(runStack({ files })).rejects.toThrow("platform must be");
  await expect(runStack(globalThis, { files, modes: "destroy" })).rejects.toThrow('Did you mean "mode"?');
});
