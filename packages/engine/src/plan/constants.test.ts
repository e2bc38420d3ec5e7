import { toPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

test("only what reads nothing but constants is shared between phases and module instances", async () => {
  const { apply } = project({
    "main.tf": `
      module "m" {
        source = "./m"
        count  = 2
        name   = count.index
      }
      output "all" { value = module.m[*].all }`,
    "m/main.tf": `
      variable "name" {}
      locals {
        constant = upper("a")
        named    = "\${local.constant}\${var.name}"
        indirect = [local.named]
        planned  = can(regex("^2030", plantimestamp()))
        random   = length(uuid())
      }
      output "all" { value = [local.constant, local.indirect, local.planned, local.random] }`,
  });
  const { plan, diagnostics } = await apply();
  expect(diagnostics).toEqual([]);
  expect(plan.outputs[0].after.items[1].items.map((item) => item.isWhollyKnown)).toEqual([true, true, true, false]);
  expect(toPlain(plan.outputs[0].after.items[1].items[1])).toEqual(["A1"]);
});
