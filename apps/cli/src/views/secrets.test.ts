import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

test.each([
  ['{ key = sensitive("hunter2"), size = var.size }', "hunter2"],
  ["[var.size, sensitive(86753)]", "86753"],
  ['sensitive(format("hunter%d", var.size))', "hunter"],
  ["sensitive(86753 * 10 + var.size)", "86753"],
  ['[var.size, var.size == 1 ? "hunter2" : sensitive("hunter2")]', "hunter2"],
])("what a provider copied from the secret in %s is hidden too", async (input, secret) => {
  const { planwalk } = project({
    "main.tf": `variable "size" { type = number }\nresource "terraform_data" "a" { input = ${input} }`,
  });
  await planwalk("apply -auto-approve -var size=1");
  for (const line of ["plan -var size=2", "apply -auto-approve -var size=2", "show", "plan -destroy -var size=2"]) {
    const { stdout } = await planwalk(line);
    expect(stdout).toMatch(/output += .*\(sensitive value\)/s);
    expect(stdout).not.toContain(secret);
  }
});

test("a plan hides such a copy where it is passed on, and shows what is no secret", async () => {
  const { planwalk } = project({
    "main.tf": `
      resource "terraform_data" "a" { input = { key = sensitive("hunter2"), host = "db.example" } }
      resource "terraform_data" "url" { input = "pg://\${terraform_data.a.output.key}@db" }
      output "a" { value = terraform_data.a.output }`,
  });
  expect((await planwalk("apply -auto-approve")).exit).toBe(0);
  const { stdout } = await planwalk("plan -destroy");
  expect(stdout.match(/db\.example/g)).toHaveLength(3);
  expect(stdout).not.toContain("hunter2");
});

test("an error does not show such a copy among its values", async () => {
  const { planwalk } = project({
    "main.tf": `
      resource "terraform_data" "a" { input = { key = sensitive("hunter2"), port = 5432 } }
      output "a" { value = terraform_data.a.output.key + terraform_data.a.output.port }`,
  });
  const { stderr } = await planwalk("apply -auto-approve");
  expect(stderr).toContain("terraform_data.a.output.key is sensitive");
  expect(stderr).toContain("terraform_data.a.output.port is 5432");
});
