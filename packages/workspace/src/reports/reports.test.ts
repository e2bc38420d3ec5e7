import { expect, test } from "vitest";
import { inMemory, must } from "../testing/projects.ts";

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
