import { formatPlace } from "@planwalk/diagnostics";
import { describe, expect, test } from "vitest";
import { block, cloudProject, condition, deferringPlan, defers, lifecycle, seed, thing } from "../testing/cloud.ts";
import { problems, reasons } from "../testing/project.ts";

const output = (name, value) => block(`output "${name}"`, `value = ${value}`);

describe("how far a deferral reaches", () => {
  const pair = thing("a", 'for_each = toset(["late", "now"])', "name = each.key");
  const echo = (text) => block('provisioner "echo"', `text = ${text}`);

  test.each([
    ["a known key", 'size = cloud_thing.a["now"].id', false],
    ["a computed key", 'size = cloud_thing.a[lower("NOW")].id', false],
    ["a key that no instance has", 'size = try(cloud_thing.a["none"].id, "")', false],
    ["depends_on with a key", 'depends_on = [cloud_thing.a["now"]]', false],
    ["the deferred key", 'size = cloud_thing.a["late"].name', true],
    ["a splat", "size = element(values(cloud_thing.a)[*].name, 1)", true],
    ["the whole object", "size = length(cloud_thing.a)", true],
    ["an unknown key", "size = cloud_thing.a[terraform_data.seed.id].name", true],
    ["depends_on without a key", "depends_on = [cloud_thing.a]", true],
    ["a provisioner", echo('cloud_thing.a["now"].id'), true],
    ["a precondition", lifecycle(condition("precondition", 'cloud_thing.a["late"].name != ""')), true],
    ["a postcondition", lifecycle(condition("postcondition", 'cloud_thing.a["late"].name != ""')), true],
    ["replace_triggered_by", lifecycle('replace_triggered_by = [cloud_thing.a["late"]]'), true],
    ["replace_triggered_by with another key", lifecycle('replace_triggered_by = [cloud_thing.a["now"]]'), false],
  ])("through %s", async (_, line, isDeferred) => {
    const p = await cloudProject(seed() + pair + thing("b", line));
    defers(p.cloud, "plan", ["late"]);
    const { plan, diagnostics } = await p.apply();
    expect([problems(diagnostics), "cloud_thing.b" in reasons(plan), "cloud_thing.b" in p.stored()]).toEqual([
      [],
      isDeferred,
      !isDeferred,
    ]);
  });

  test("it stays within the module instances that its value reaches", async () => {
    const p = await cloudProject({
      "main.tf":
        pair +
        block('module "m"', 'source = "./m"', 'for_each = toset(["late", "now"])', "id = cloud_thing.a[each.key].id") +
        thing("x", 'size = module.m["now"].id') +
        thing("y", 'size = module.m["late"].id'),
      "m/main.tf": `variable "id" {}\n${thing("b", "size = var.id")}${thing("free")}${output("id", "cloud_thing.b.id")}`,
    });
    defers(p.cloud, "plan", ["late"]);
    const { plan, diagnostics } = await p.apply();
    expect([problems(diagnostics), Object.keys(reasons(plan))]).toEqual([
      [],
      ['cloud_thing.a["late"]', "cloud_thing.y", 'module.m["late"].cloud_thing.b'],
    ]);
  });

  test.each(["depends_on = [cloud_thing.late]", "count = length(cloud_thing.late.name) - 3"])(
    "it enters a module by %s",
    async (line) => {
      const p = await cloudProject({
        "main.tf": thing("late") + block('module "m"', 'source = "./m"', line),
        "m/main.tf": thing("b"),
      });
      defers(p.cloud, "plan", ["late"]);
      expect(Object.values(reasons(await deferringPlan(p)))).toEqual(["absent_prereq", "deferred_prereq"]);
    },
  );

  test("it flows through the configuration of a provider", async () => {
    const p = await cloudProject(
      thing("late") +
        block('provider "cloud"', 'alias = "b"', "endpoint = cloud_thing.late.name") +
        thing("b", "provider = cloud.b"),
    );
    defers(p.cloud, "plan", ["late"]);
    expect(reasons(await deferringPlan(p))["cloud_thing.b"]).toBe("deferred_prereq");
  });
});

test("a deferral names the expression and the unknown attribute, through locals and dependents", async () => {
  const p = await cloudProject(
    `${seed()}locals { keys = terraform_data.seed.output }\n${thing("a", "for_each = toset(local.keys)")}${thing("b", "size = length(cloud_thing.a)")}`,
  );
  const told = (await deferringPlan(p)).deferred.map(({ causes }) =>
    causes.map((cause) => ({ ...cause, range: formatPlace(cause.range) })),
  );
  const cause = {
    kind: "for_each",
    subject: "cloud_thing.a[*]",
    range: expect.stringMatching(/^main.tf:7\b/),
    unknowns: ["terraform_data.seed.output"],
  };
  expect(told).toEqual([[cause], [cause]]);
});

test("a cause never shows a sensitive key", async () => {
  const p = await cloudProject(
    block('resource "terraform_data" "m"', 'input = { hush = "1" }') +
      thing("a", 'count = terraform_data.m.output[sensitive("hush")]'),
  );
  expect((await deferringPlan(p)).deferred[0].causes[0].unknowns).toEqual(["terraform_data.m.output"]);
});
