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
