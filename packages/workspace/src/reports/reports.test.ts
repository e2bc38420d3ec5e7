import { loadConfig, memorySource } from "@planwalk/configs";
import { withConfiguration } from "@planwalk/plans/internal";
import { expect, test } from "vitest";
import type { PlanOptions, Workspace } from "../index.ts";
import { inMemory, must, onDisk, write } from "../testing/projects.ts";

const FILES = {
  "main.tf": `
    variable "size" { default = 2 }
    module "m" {
      source = "./m"
      count  = var.size
    }
    resource "terraform_data" "top" { input = [module.m[0].id, 1] }
    resource "terraform_data" "later" { count = length(terraform_data.top.id) }`,
  "m/main.tf": `
    resource "terraform_data" "a" { input = { x = 1 } }
    resource "terraform_data" "b" { input = terraform_data.a.input.x }
    output "id" { value = terraform_data.b.id }`,
};

test("plan JSON describes the configuration's constants and references", async () => {
  const workspace = await inMemory(FILES);
  const inner = [
    { provider_config_key: "terraform", expressions: { input: { constant_value: { x: 1 } } } },
    {
      expressions: {
        input: { references: ["terraform_data.a.input.x", "terraform_data.a.input", "terraform_data.a"] },
      },
    },
  ];
  expect(must(await workspace.planJson(await workspace.plan()))).toMatchObject({
    configuration: {
      provider_config: { terraform: { full_name: "terraform.io/builtin/terraform" } },
      root_module: {
        variables: { size: { default: 2 } },
        resources: [
          { address: "terraform_data.later", provider_config_key: "terraform", schema_version: 0 },
          { expressions: { input: { references: ["module.m[0].id", "module.m[0]"] } } },
        ],
        module_calls: { m: { count_expression: { references: ["var.size"] }, module: { resources: inner } } },
      },
    },
  });
});

test("a plan's graph joins instances within their own module instance, and marks deferrals", async () => {
  const workspace = await inMemory(FILES);
  const { nodes, edges } = must(await workspace.graph({ plan: await workspace.plan() }));
  expect(edges.filter(({ from }) => from === "module.m[1].terraform_data.b")).toEqual([
    { from: "module.m[1].terraform_data.b", to: "module.m[1].terraform_data.a" },
  ]);
  expect(nodes.filter(({ deferred }) => deferred).map(({ address }) => address)).toEqual(["terraform_data.later[*]"]);
});

test("the edges between two large blocks grow with their sum, not their product", async () => {
  const workspace = await inMemory(`
    resource "terraform_data" "a" { count = 50 }
    resource "terraform_data" "b" {
      count      = 50
      depends_on = [terraform_data.a]
    }`);
  expect(must(await workspace.graph({ plan: await workspace.plan() })).edges).toHaveLength(100);
});

async function savedJson(workspace: Workspace, options: PlanOptions = {}) {
  must(await workspace.savePlan(await workspace.plan(options), "saved"));
  return must(await workspace.planJson(must(await workspace.loadPlan("saved"))));
}

test("a saved plan's JSON has the constants, references, schemas and variables that Terraform's has", async () => {
  const { workspace } = await onDisk({
    "main.tf": `
      variable "token" {
        ephemeral = true
        default   = "default"
      }
      variable "other" { default = 2 }
      resource "terraform_data" "none" { count = 0 }
      output "constant" { value = true ? 1 : var.other }
      output "prefixed" { value = resource.terraform_data.none }`,
  });
  expect(await savedJson(workspace, { variables: { token: "given" } })).toMatchObject({
    variables: { token: { value: "default" }, other: { value: 2 } },
    configuration: {
      root_module: {
        resources: [{ schema_version: 0 }],
        outputs: {
          constant: { expression: { constant_value: 1, references: ["var.other"] } },
          prefixed: { expression: { references: ["terraform_data.none"] } },
        },
      },
    },
  });
});

test("plan JSON spells out a provider's constraints from all the places in a module", () => {
  const text = `
    terraform {
      required_providers {
        acme = { version = "<4 , ~>3" }
      }
    }
    provider "acme" { version = "= 3.2" }`;
  const { config } = loadConfig(memorySource({ "main.tf": text }));
  expect(withConfiguration({}, config, () => undefined)).toMatchObject({
    configuration: { provider_config: { acme: { version_constraint: "~> 3.0, 3.2.0, < 4.0.0" } } },
  });
});

test("a destroy's JSON shows a move only if nothing was refreshed first", async () => {
  const { workspace, dir } = await onDisk({ "main.tf": 'resource "terraform_data" "old" {}' });
  await workspace.converge();
  const moved = "moved {\nfrom = terraform_data.old\nto = terraform_data.new\n}";
  write(dir, { "main.tf": `resource "terraform_data" "new" {}\n${moved}` });
  const showsMove = async (refresh: boolean) =>
    JSON.stringify(await savedJson(workspace, { mode: "destroy", refresh })).includes("previous_address");
  expect([await showsMove(true), await showsMove(false)]).toEqual([false, true]);
});

test("in JSON, a refresh-only plan is applyable once it has read a data source", async () => {
  const { workspace, dir } = await onDisk({
    "main.tf": 'resource "terraform_data" "a" {}',
    "other.tfstate": '{"version": 3, "modules": [{"path": ["root"], "outputs": {"a": {"value": "old"}}}]}',
  });
  await workspace.converge();
  expect(await savedJson(workspace, { mode: "refresh-only" })).toMatchObject({ applyable: false });
  const config = 'backend = "local"\nconfig = { path = "other.tfstate" }';
  write(dir, { "data.tf": `data "terraform_remote_state" "other" {\n${config}\n}` });
  expect(await savedJson(workspace, { mode: "refresh-only" })).toMatchObject({
    applyable: true,
    prior_state: { values: { root_module: { resources: [{ values: { outputs: { a: "old" } } }, {}] } } },
  });
});
