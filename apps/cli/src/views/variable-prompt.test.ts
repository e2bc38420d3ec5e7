import { expect, test } from "vitest";
import { project } from "../testing/project.ts";

const FILES = {
  "main.tf": `variable "zones" {
      type = list(number)
      description = "Where to run."
    }
    variable "password" { sensitive = true }
    variable "size" { default = 1 }
    output "o" { value = "\${var.zones[1]} \${nonsensitive(length(var.password))}" }`,
};

test("each missing variable is asked for by name, and a sensitive one is hidden", async () => {
  const { planwalk } = project(FILES);
  const { exit, stdout, prompts } = await planwalk("apply", { input: "hush\n[1, 2]\nyes\n" });
  expect([exit, prompts.map(({ hidden }) => hidden)]).toEqual([0, [true, false, false]]);
  expect(stdout).toMatch(/var\.password.*var\.zones\n {2}Where to run\..*"2 4"/s);
  expect(stdout).not.toContain("hush");
});

test.each([
  ["plan -input=false", {}, 0],
  ["plan -json", {}, 0],
  ["plan", { TF_INPUT: "0" }, 0],
  ["plan -var-file=absent", {}, 0],
  ["plan", {}, 1],
])("without an answer the value is missing: %s %o", async (line, env, questions) => {
  const { exit, prompts } = await project(FILES).planwalk(line, { env });
  expect([exit, prompts.length]).toEqual([1, questions]);
});
