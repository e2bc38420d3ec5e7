import { expect, test } from "vitest";
import { block, cloudProject, errors, FOR_SEED, seed, thing } from "../testing/cloud.ts";
import { reasons } from "../testing/project.ts";

function chain(first) {
  const links = Array.from({ length: 2999 }, (_, index) => `l${2999 - index} = local.l${2998 - index}`);
  return block("locals", ...links, `l0 = ${first}`);
}

test("a chain of 3,000 locals carries a value, an unknown and a deferral", async () => {
  const p = await cloudProject(
    seed() + thing("a", FOR_SEED) + chain('cloud_thing.a["a"].id') + thing("b", "for_each = toset([local.l2999])"),
  );
  const { status, plans } = await p.converge();
  expect(plans.map((plan) => Object.keys(reasons(plan)).length)).toEqual([2, 1, 0]);
  expect([status, 'cloud_thing.b["a-1"]' in p.stored()]).toEqual(["complete", true]);
}, 60_000);

test("a cycle through 3,000 locals is one error", async () => {
  expect(errors(await (await cloudProject(chain("local.l2999"))).validate())).toEqual(["Dependency cycle"]);
}, 60_000);

const call = (...lines) => block('module "m"', 'source = "./m"', ...lines);

test.each([
  [
    "resources and locals",
    `${thing("a", "size = local.x")}locals { x = cloud_thing.a.id }`,
    [/cloud_thing.a \(main.tf:1/, /local.x \(main.tf:5/],
  ],
  [
    "a provider",
    block('provider "cloud"', "endpoint = cloud_thing.a.id") + thing("a"),
    [/provider\[.*cloud.*main.tf:1/, /cloud_thing.a \(main.tf:4/],
  ],
  [
    "a module's output",
    call("in = module.m.out"),
    [/module.m.var.in \(m\/main.tf:1/, /module.m.output.out \(m\/main.tf:2/],
  ],
  ["a module's count", call("in = 1", "count = length(module.m)"), [/the instances of module.m \(main.tf:1/]],
  [
    "an import",
    thing("a") + thing("b", "size = cloud_thing.a.id") + block("import", "to = cloud_thing.a", "id = cloud_thing.b.id"),
    [/cloud_thing.a/, /cloud_thing.b/],
  ],
])("a cycle through %s names each member and its place", async (_, text, members) => {
  const p = await cloudProject({ "main.tf": text, "m/main.tf": 'variable "in" {}\noutput "out" { value = var.in }' });
  const { diagnostics } = await p.plan();
  expect(errors(diagnostics)).toEqual(["Dependency cycle"]);
  for (const member of members) expect(diagnostics[0].detail).toMatch(member);
});

test.each([
  "locals { x = local.x }",
  thing("a", "size = cloud_thing.a.id"),
  thing("a", "count = length(cloud_thing.a)"),
])("a reference to itself is an error: %j", async (text) => {
  expect(errors((await (await cloudProject(text)).plan()).diagnostics)).toEqual(["Reference to itself"]);
});
