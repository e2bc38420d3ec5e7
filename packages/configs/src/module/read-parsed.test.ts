import { expect, test } from "vitest";
import { loadConfig, memorySource } from "../index.ts";

const SOUND = `variable "v" {
  type    = map(object({ a = string }))
  default = { x = { a = "b" } }
}
locals {
  l = [for k, v in var.v : "\${k}-\${v.a}" if k != ""]
  m = {
    a = 1
    b = max(1, 2)
  }
}
resource "terraform_data" "x" {
  input = local.l[0]
  lifecycle {
    ignore_changes = [input]
  }
}
output "o" {
  value = true ? "a" : "b"
}
`;
const summaries = (files) => loadConfig(memorySource(files)).diagnostics.map(({ summary }) => summary);

test("leaving out any one bracket, quote or sign gives at most one error", () => {
  const signs = [...SOUND.matchAll(/[{}()[\]"=,:?]/g)];
  const errors = signs.map(({ index }) => summaries({ "main.tf": SOUND.slice(0, index) + SOUND.slice(index + 1) }));
  expect(errors.filter(({ length }) => length > 1)).toEqual([]);
  expect(errors.filter(({ length }) => length === 1).length).toBeGreaterThan(signs.length * 0.9);
});

test("the mistakes of other files, and those beside a repeated argument, are still reported", () => {
  expect(summaries({ "a.tf": 'output "o" {', "b.tf": "a = 1" })).toEqual(["Block never ends", "No such argument"]);
  expect(summaries({ "a.tf": "a = 1\na = 2" }).sort()).toEqual(["Argument set twice", "No such argument"]);
});
