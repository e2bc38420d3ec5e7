import { summarizePlan } from "@planwalk/plans/internal";
import { expect, test } from "vitest";
import { appliedProject, block, cleanPlan, cloudProject, lifecycle, thing } from "../testing/cloud.ts";

const kept = (...lines) => thing("a", ...lines, lifecycle("destroy = false"));

test.each([
  ["a destroy", kept(), { mode: "destroy" }, []],
  ["a smaller count", kept("count = 0"), {}, []],
  ["the removal of its block", "", {}, []],
  ["a replacement", kept('zone = "other"'), {}, ["create a"]],
])("with destroy = false, %s forgets the object", async (_, next, options, log) => {
  const project = await appliedProject(kept());
  const { plan } = await project.use(next).apply(options);
  expect(summarizePlan(plan)).toMatchObject({ remove: 0, forget: 1 });
  expect([project.cloud.log, [...project.state.instances()].map(({ deposed }) => deposed.size)]).toEqual([
    log,
    log.map(() => 0),
  ]);
});

test("once the setting has been taken away and that is applied, the object is destroyed again", async () => {
  const project = await appliedProject(kept());
  await project.use(thing("a")).apply();
  await project.use("").apply();
  expect(project.cloud.log).toEqual(["delete a"]);
});

test("an import in a called module holds in each of its instances", async () => {
  const project = await cloudProject({
    "main.tf": block('module "m"', 'source = "./m"', 'for_each = toset(["x", "y"])', "id = each.key"),
    "m/main.tf": `variable "id" {}\n${thing("a", "name = var.id")}${block("import", "to = cloud_thing.a", "id = var.id")}`,
  });
  for (const name of ["x", "y"]) project.cloud.objects.set(name, { name });
  const { changes } = await cleanPlan(project);
  expect(changes.map(({ address, action, importing }) => [address.module.text, action, importing.id])).toEqual([
    ['module.m["x"]', "no-op", "x"],
    ['module.m["y"]', "no-op", "y"],
  ]);
});
