import { toPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import type { VariableArgument, WorkspacePlan } from "../index.ts";
import { inMemory, must, onDisk, summaries } from "../testing/projects.ts";

const flag = (name: string, text: string): VariableArgument => ({ kind: "text", name, text });
const valuesOf = (plan: WorkspacePlan) =>
  Object.fromEntries([...(plan.details?.variables ?? [])].map(([name, value]) => [name, toPlain(value)]));

test("each source wins over those before it", async () => {
  const names = ["a", "b", "c", "d", "e", "f", "g"];
  const from = (start: number, text: string) => names.slice(start).map((name) => [name, text] as const);
  const tfvars = (start: number, text: string) =>
    from(start, text)
      .map(([name]) => `${name} = "${text}"\n`)
      .join("");
  const workspace = await inMemory(
    {
      "main.tf": names.map((name) => `variable "${name}" {}\n`).join(""),
      "terraform.tfvars": tfvars(1, "tfvars"),
      "terraform.tfvars.json": JSON.stringify(Object.fromEntries(from(2, "json"))),
      "2.auto.tfvars": tfvars(4, "second"),
      "1.auto.tfvars": tfvars(3, "first"),
    },
    { env: Object.fromEntries(from(0, "env").map(([name, text]) => [`TF_VAR_${name}`, text])) },
  );
  const plan = await workspace.plan({
    variableArguments: [flag("f", "flag"), flag("g", "flag")],
    variables: { g: "caller" },
  });
  expect(Object.values(valuesOf(plan))).toEqual(["env", "tfvars", "json", "first", "second", "flag", "caller"]);
});

test("text is an expression only for a type that a string cannot express", async () => {
  const workspace = await inMemory('variable "bare" {}\nvariable "list" { type = list(number) }');
  const plan = await workspace.plan({ variableArguments: [flag("bare", "[1]"), flag("list", "[1]")] });
  expect(valuesOf(plan)).toEqual({ bare: "[1]", list: [1] });
});

test("an undeclared name is an error in a flag, a warning in a file, and nothing in the environment", async () => {
  const files = { "main.tf": 'variable "size" { default = 1 }', "extra.tfvars": "sise = 2" };
  const workspace = await inMemory(files, { env: { TF_VAR_other: "1" } });
  expect((await workspace.plan()).diagnostics).toEqual([]);
  const warned = await workspace.plan({ variableArguments: [{ kind: "file", path: "extra.tfvars" }] });
  expect(warned).toMatchObject({ ok: true, diagnostics: [{ detail: expect.stringContaining('Did you mean "size"') }] });
  expect((await workspace.plan({ variableArguments: [flag("sise", "2")] })).ok).toBe(false);
});

test.each(['token = "hunter2', "token = hunter2", 'token = ["hunter2"]', "token = <<E\nhunter2"])(
  "a message about %j does not carry the secret",
  async (line) => {
    const main = 'variable "token" {\n  type = string\n  sensitive = true\n}';
    const plan = await (await inMemory({ "main.tf": main, "terraform.tfvars": `${line}\n` })).plan();
    expect(plan.ok).toBe(false);
    expect(plan.diagnostics[0]?.range?.file.name).toBe("terraform.tfvars");
    expect(JSON.stringify(plan.diagnostics)).not.toContain("hunter2");
  },
);

test("a saved plan needs its ephemeral variables again, and no others may change", async () => {
  const main =
    'variable "token" { ephemeral = true }\nvariable "size" { type = number }\noutput "o" { value = var.size }';
  const { workspace } = await onDisk({ "main.tf": main });
  must(await workspace.savePlan(await workspace.plan({ variables: { token: "t", size: 1 } }), "saved"));
  const plan = must(await workspace.loadPlan("saved"));
  expect(summaries(await workspace.apply(plan))).toEqual(["An ephemeral variable needs its value again"]);
  const changed = await workspace.apply(plan, { variables: { token: "u", size: 2 } });
  expect(summaries(changed)).toEqual(["A plan's variables cannot change"]);
  expect((await workspace.apply(plan, { variables: { token: "u", size: "1" } })).status).toBe("complete");
});

test("a plan that is applied in the same process remembers its ephemeral variables", async () => {
  const workspace = await inMemory('variable "token" { ephemeral = true }\nresource "terraform_data" "a" {}');
  const plan = await workspace.plan({ variables: { token: "hunter2" } });
  expect(JSON.stringify(plan)).not.toContain("hunter2");
  expect((await workspace.apply(plan)).status).toBe("complete");
});
