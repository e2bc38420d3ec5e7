// Shapes of configuration that could hide a quadratic step. Only their growth is judged, from `size` to ten times it.
import { fileURLToPath } from "node:url";
import { numbers, wide } from "./workloads.mjs";

const firewall = fileURLToPath(new URL("firewall.mjs", import.meta.url));

const deferred = (size) => ({
  "main.tf": `
resource "terraform_data" "size" { input = 1 }
resource "terraform_data" "worker" { count = terraform_data.size.output }
resource "terraform_data" "pool" {
  count = ${size}
  input = terraform_data.worker[*].id
}
resource "terraform_data" "alarm" {
  count = ${size}
  input = terraform_data.pool[count.index].id
}`,
});

const nestedBlocks = (size) => ({
  "main.tf": `
resource "firewall_policy" "main" {
  dynamic "rule" {
    for_each = ${numbers(size)}
    content {
      port   = rule.value
      action = "allow"
    }
  }
}`,
});

const DEPTH = 6;

function deepModules(size) {
  const level = (depth) => `
variable "name" {}
resource "terraform_data" "node" { input = var.name }
${depth < DEPTH ? `module "next" {\n  source = "../level${depth + 1}"\n  name = terraform_data.node.id\n}` : ""}
output "id" { value = ${depth < DEPTH ? "module.next.id" : "terraform_data.node.id"} }`;
  const levels = Array.from({ length: DEPTH }, (_, index) => [`level${index + 1}/main.tf`, level(index + 1)]);
  const root = `
module "tree" {
  source = "./level1"
  count  = ${Math.round(size / DEPTH)}
  name   = count.index
}
output "ids" { value = module.tree[*].id }`;
  return { "main.tf": root, ...Object.fromEntries(levels) };
}

function manyFiles(size) {
  const file = (index) => `
locals { name${index} = "node-${index}" }
resource "terraform_data" "node${index}" { input = [local.name${index}${index > 0 ? `, terraform_data.node${index >> 1}.id` : ""}] }`;
  return Object.fromEntries(Array.from({ length: size }, (_, index) => [`file${index}.tf`, file(index)]));
}

const layers = (size) => ({
  "main.tf": `
resource "terraform_data" "lower" { count = ${size / 2} }
resource "terraform_data" "upper" {
  count = ${size / 2}
  input = terraform_data.lower[count.index].id
}`,
});

const moved = (size) => ({
  "main.tf": `${wide(size)["main.tf"].replace('"node"', '"server"')}
moved {
  from = terraform_data.node
  to   = terraform_data.server
}`,
});

const triggered = (version) => (size) => ({
  "main.tf": `
resource "terraform_data" "image" {
  count = ${size}
  input = ${version}
}
resource "terraform_data" "server" {
  count = ${size}
  lifecycle { replace_triggered_by = [terraform_data.image] }
}`,
});

const blocks = (size, body) =>
  Array.from({ length: size }, (_, index) => `resource "terraform_data" "node${index}" { ${body(index)} }\n`).join("");

// Their stored dependencies grow with the square of their blocks, in Terraform's format, so that is what `size` counts.
const chain = (version) => (size) => ({
  "main.tf": blocks(Math.round(Math.sqrt(2 * size)), (index) =>
    index > 0 ? `triggers_replace = terraform_data.node${index - 1}.id` : `triggers_replace = ${version}`,
  ),
});

const moduleAfterModule = (version) => (size) => ({
  "main.tf": `
module "first" { source = "./part" }
module "second" {
  source     = "./part"
  depends_on = [module.first]
}`,
  "part/main.tf": blocks(Math.round(Math.sqrt(size)), () => `triggers_replace = ${version}`),
});

export const shapes = {
  deferred: { files: deferred, size: 1000 },
  "nested-blocks": { files: nestedBlocks, size: 500, before: nestedBlocks, program: firewall },
  "deep-modules": { files: deepModules, size: 1200 },
  "many-files": { files: manyFiles, size: 200 },
  destroy: { files: layers, size: 1000, before: layers, command: "destroy" },
  moved: { files: moved, size: 1000, before: wide },
  triggers: { files: triggered(2), size: 400, before: triggered(1) },
  chain: { files: chain(2), size: 100_000, before: chain(1) },
  "module-after-module": { files: moduleAfterModule(2), size: 100_000, before: moduleAfterModule(1) },
};
