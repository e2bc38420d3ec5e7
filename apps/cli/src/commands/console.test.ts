import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const FILES = { "main.tf": 'variable "n" { default = 2 }\nresource "terraform_data" "a" { input = "stored" }' };

test.each([
  ["1 + 1\nvar.n * 3\n", "6\n"],
  ["max(\n  1,\n  var.n\n)\n", "2\n"],
  ["terraform_data.a.output\n", '"stored"\n'],
  ["trimspace(<<E\n\na\nE\n)\n", '"a"\n'],
  ["type(var.n)\n", "number\n"],
  ["1\nexit\n2\n", "1\n"],
])("piped %j prints %j", async (input, stdout) => {
  const { planwalk } = project(FILES);
  await planwalk("apply -auto-approve");
  expect(await planwalk("console", { input })).toMatchObject({ exit: 0, stdout, stderr: "" });
});

test("an error ends a pipe, but not a conversation", async () => {
  const { planwalk } = project(FILES);
  expect(await planwalk("console", { input: "var.absent\n1\n" })).toMatchObject({ exit: 1, stdout: "" });
  expect(await planwalk("console", { input: "1 +\n2\n3\n", onTerminal: true })).toMatchObject({
    exit: 0,
    stdout: "2\n3\n",
  });
});

test("with -plan, expressions see the planned values, secrets hidden, and nothing is stored", async () => {
  const main = `
    variable "n" { default = 1 }
    resource "terraform_data" "a" {
      count = var.n
      input = { size = var.n, key = sensitive("hunter2") }
    }`;
  const { planwalk, read } = project({ "main.tf": main });
  await planwalk("apply -auto-approve");
  const stored = read("terraform.tfstate");
  const input = "terraform_data.a[*].input\n";
  expect((await planwalk("console -var n=2", { input })).stdout).toContain('"size" = 1');
  const { stdout } = await planwalk("console -plan -var n=2", { input });
  expect(stdout.match(/"size" = "?2/g)).toHaveLength(2);
  expect(stdout).not.toContain("hunter2");
  expect(read("terraform.tfstate")).toBe(stored);
});
