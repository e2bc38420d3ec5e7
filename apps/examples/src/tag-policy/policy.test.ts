import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { ownerlessResources } from "./policy.ts";

const infra = fileURLToPath(new URL("infra", import.meta.url));

test("each subnet is reported at the line of its tags", async () => {
  const given = { variables: { env: "prod" }, data: { aws_availability_zones: { names: ["a", "b"] } } };
  expect(await ownerlessResources(infra, given)).toEqual([
    'main.tf:21: aws_subnet.zone["a"] has no Owner tag',
    'main.tf:21: aws_subnet.zone["b"] has no Owner tag',
  ]);
});

test("the fault is found even when neither the zones nor the variable are given", async () => {
  expect(await ownerlessResources(infra)).toEqual(["main.tf:21: aws_subnet.zone[*] has no Owner tag"]);
});

test("the default tags of an instance's own provider count, unless it empties the tag", async () => {
  const main = `
    variable "tags" {}
    provider "aws" {
      alias = "owned"
      default_tags { tags = { Owner = "ops" } }
    }
    resource "aws_vpc" "bare" {}
    resource "aws_vpc" "later" { tags = var.tags }
    resource "aws_vpc" "owned" { provider = aws.owned }
    resource "aws_vpc" "emptied" {
      provider = aws.owned
      tags     = { Owner = "" }
    }`;
  expect(await ownerlessResources(".", { files: { "main.tf": main } })).toEqual([
    "main.tf:7: aws_vpc.bare has no Owner tag",
    "main.tf:12: aws_vpc.emptied has no Owner tag",
    "main.tf:8: the Owner tag of aws_vpc.later is not known yet",
  ]);
});
