import { formatPath } from "@planwalk/values/internal";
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
