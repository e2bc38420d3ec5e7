import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const MAIN = 'resource "terraform_data" "a" {}\n';

test("wrappers find their lines from the first init to the destroy", async () => {
  const { planwalk } = project({ "main.tf": MAIN });
  const prints = async (line, pattern) => expect((await planwalk(line)).stdout).toMatch(pattern);
  await prints("-version", /^Terraform v1\.15\.5\nPlanwalk v/);
  await prints("init", /has been successfully initialized/);
  await prints("plan", /^Terraform will perform the following actions:\n\n {2}# terraform_data.a will be created$/m);
  await prints("apply -auto-approve", /^Apply complete! Resources: 1 added, 0 changed, 0 destroyed\.$/m);
  await prints("plan", /: Refreshing state\.\.\..*\nNo changes\. Your infrastructure matches the configuration\./s);
  await prints("destroy -auto-approve", /^Destroy complete! Resources: 1 destroyed\.$/m);
});

test("a person at a terminal is not told that this is Terraform", async () => {
  const { planwalk } = project({ "main.tf": MAIN });
  expect((await planwalk("version", { onTerminal: true })).stdout).toMatch(/^Planwalk v/);
  expect((await planwalk("plan", { onTerminal: true })).stdout).not.toContain("Terraform");
});
