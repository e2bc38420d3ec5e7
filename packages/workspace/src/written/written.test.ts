import { expect, test } from "vitest";
import { readPlan, readState, Sensitive, UNKNOWN } from "../index.ts";
import { inMemory, must } from "../testing/projects.ts";

test("a plan's JSON answers as the plan does", async () => {
  const workspace = await inMemory({
    "main.tf": `
      variable "n" {}
      module "m" {
        source = "./m"
        count  = 2
        n      = var.n
      }
      resource "terraform_data" "later" { count = var.n == 1 ? 0 : length(module.m[0].id) }
      output "id" { value = { id = module.m[1].id, n = var.n } }`,
    "m/main.tf": `
      variable "n" {}
      resource "terraform_data" "d" { triggers_replace = [var.n, sensitive("x")] }
      output "id" { value = terraform_data.d.id }`,
  });
  await workspace.converge({ variables: { n: 1 } });
  const plan = await workspace.plan({ variables: { n: 2 } });
  const read = must(readPlan(`\ufeff${JSON.stringify(must(await workspace.planJson(plan)))}\r\n`));
  expect(read.changes()).toHaveLength(2);
  for (const within of [undefined, "module.m[1]"]) expect(read.changes(within)).toEqual(plan.changes(within));
  expect(read.change("module.m[0].terraform_data.d")).toEqual(plan.change("module.m[0].terraform_data.d"));
  expect(read.deferred().map(({ address }) => address)).toEqual(["terraform_data.later[*]"]);
  expect([read.ok, read.outputs]).toEqual([true, plan.outputs]);
  expect(() => read.change("not an address")).toThrow(TypeError);
});

test("a shown state has tainted and deposed objects, and may be empty", () => {
  const resources = [
    { address: "module.m.a_b.c", values: { n: 2, s: ["x"] }, sensitive_values: { s: [true] }, tainted: true },
    { address: "module.m.a_b.c", deposed_key: "00000001", values: { n: 1 } },
    { address: "module.m.a_b.old", deposed_key: "00000002", values: { n: 1 } },
  ];
  const values = { root_module: { child_modules: [{ resources }] } };
  expect(must(readState(JSON.stringify({ format_version: "1.0", values }))).instances("module.m")).toEqual([
    { address: "module.m.a_b.c", tainted: true, values: { n: 2, s: [new Sensitive("x")] } },
    { address: "module.m.a_b.old", tainted: false, values: UNKNOWN },
  ]);
  expect(must(readState('{"format_version":"1.0"}')).instances()).toEqual([]);
});

const PLAN = { format_version: "1.2", planned_values: {} };

test.each([
  [readState, '{\n"secret": hunter2}', "line 2"],
  [readState, JSON.stringify(PLAN), "it is a plan"],
  [readState, '{"format_version":"1.0","provider_schemas":{}}', 'no "values"'],
  [readState, '{"encrypted_data":"hunter2"}', "encrypted"],
  [readState, "{}", '"version"'],
  [readPlan, "PK\x03\x04", "show -json"],
  [readPlan, '{"format_version":"1.0"}', "planned_values"],
  [readPlan, JSON.stringify({ ...PLAN, format_version: "2.0" }), "later format"],
  [
    readPlan,
    JSON.stringify({ ...PLAN, resource_changes: [{ address: "a.b", change: { actions: ["melt"] } }] }),
    "resource_changes[0].change.actions",
  ],
])("what cannot be read is an error that quotes nothing", (read, text, words) => {
  const { ok, diagnostics } = read(text);
  expect([ok, diagnostics[0].detail]).toEqual([false, expect.stringContaining(words)]);
  expect(JSON.stringify(diagnostics)).not.toContain("hunter2");
  expect(() => read({})).toThrow("text must be a string");
});
