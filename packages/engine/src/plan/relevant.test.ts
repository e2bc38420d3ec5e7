import { ok } from "@planwalk/diagnostics";
import { defineProvider } from "@planwalk/providers";
import { blockSchema } from "@planwalk/schema/internal";
import { formatPath, stringType } from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const ROOT = `
resource "terraform_data" "source" { for_each = toset(["behind", "beside", "repeats", "orders", "passed"]) }
resource "terraform_data" "relay" {
  input            = { id = terraform_data.source["behind"].id }
  triggers_replace = terraform_data.source["beside"].id
}
resource "terraform_data" "reader" {
  for_each   = { only = terraform_data.source["repeats"].id }
  input      = [RELEASE, each.value, terraform_data.relay.input.id]
  depends_on = [terraform_data.source["orders"]]
}
module "child" {
  source = "./child"
  count  = 1
  given  = terraform_data.source["passed"].id
}`;

const CHILD = `
variable "given" {}
resource "terraform_data" "inner" { input = var.given }
output "held" { value = terraform_data.inner.input }`;

test("relevant attributes are what changes and module outputs read, drift or none", async () => {
  const files = (release) => ({ "main.tf": ROOT.replace("RELEASE", release), "child/main.tf": CHILD });
  const p = await project(files("1"));
  await p.apply();
  await p.use(files("2"));
  const { plan } = await p.plan();
  expect(plan.relevantAttributes.map(({ resource, path }) => `${resource} ${formatPath(path)}`).sort()).toEqual([
    "module.child[0].terraform_data.inner .input",
    "terraform_data.relay .input",
    'terraform_data.source["behind"] .id',
    'terraform_data.source["passed"] .id',
    'terraform_data.source["repeats"] .id',
  ]);
});

test.each([
  ["rule[0].port", ["data.wall_list.a[0] .rule[0].port"]],
  ["rule", ["data.wall_list.a[0] .rule", "terraform_data.name .id", "terraform_data.port .id"]],
])("as in Terraform, a repeated block is followed only as a whole: %s", async (path, expected) => {
  const rule = { nesting: "list", block: blockSchema({ attributes: { port: { type: stringType, optional: true } } }) };
  const block = blockSchema({ attributes: { name: { type: stringType, optional: true } }, blocks: { rule } });
  const inner = defineProvider({
    dataSources: { wall_list: { schema: { name: { type: "string" } }, read: () => ({}) } },
  });
  const data = new Map([["wall_list", { version: 0, block }]]);
  const wall = { start: () => inner.start(), schema: async () => ok({ ...(await inner.schema()).value, data }) };
  const p = project(
    `resource "terraform_data" "name" {}
    resource "terraform_data" "port" {}
    data "wall_list" "a" {
      count = 0
      name = terraform_data.name.id
      rule { port = terraform_data.port.id }
    }`,
    { providers: { wall } },
  );
  await p.apply();
  p.use(`${p.config.root.files[0].text}\noutput "read" { value = try(data.wall_list.a[0].${path}, 0) }`);
  const { plan } = await p.plan();
  const found = plan.relevantAttributes.map(({ resource, path }) => `${resource} ${formatPath(path)}`);
  expect(found.sort()).toEqual(expected);
});
