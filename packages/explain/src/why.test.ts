import { describe, expect, test } from "vitest";
import {
  appliedProject,
  block,
  cloudProject,
  FOR_SEED,
  lifecycle,
  lookup,
  seed,
  thing,
} from "../../engine/src/testing/cloud.ts";
import { thing as component, HEADER, project } from "../../stack-runtime/src/testing/project.ts";
import { explainStackPlan } from "./explainer.ts";
import { explained } from "./testing/explained.ts";

const VARIABLES = ["a", "b", "c"].map((name) => `variable "${name}" { default = "${name}" }\n`).join("");

test.each([
  ["the branch that is taken", "true ? var.a : var.b"],
  ["the branch that text picks", '"false" ? var.b : var.a'],
  ["the element that text picks", 'element([var.b, var.a], "1")'],
  ["the turn that text keeps", 'join("", [for i, v in [var.a, var.b] : v if tostring(i == 0)])'],
  ["the element that is picked", "[var.b, var.a][1]"],
  ["the attribute that is read", "local.both.a"],
  ["the entry of a merge that wins", "merge(local.both, { b = var.a }).b"],
  ["the entries of a merge that stay", 'jsonencode(merge(local.both, { b = "" }))'],
  ["the turn of a loop", '{ for k, v in local.both : k => upper(v) }["a"]'],
  ["the element of a splat", "([local.both, { a = var.c }][*].a)[0]"],
  ["what lookup finds", 'lookup(local.both, "a", var.c)'],
  ["the first try that works", "try(var.a, var.b)"],
  ["the element of a concat", "concat([var.b], [var.a])[1]"],
  ["what each.value holds", "each.value"],
])("only %s plays a part", async (_, size) => {
  const p = await appliedProject(
    `${VARIABLES}locals { both = { a = var.a, b = var.b } }\n${thing("x", "for_each = local.both", `size = ${size}`, "zone = var.c")}`,
  );
  const { roots } = await explained(p, { variables: { a: "new" } });
  expect(await roots('cloud_thing.x["a"]')).toEqual(["variable var.a"]);
});

test("a variable is not named where another object's change explains it all", async () => {
  const rest = VARIABLES + thing("user", 'size = "${var.b}${cloud_thing.base.id}"');
  const p = await appliedProject(thing("base") + rest);
  const { links, roots } = await explained(p.use(thing("base", 'zone = "2"') + rest));
  expect(await roots("cloud_thing.user")).toEqual(["edit cloud_thing.base.zone"]);
  expect((await links("cloud_thing.user")).map(({ subject, line }) => `${subject}:${line}`)).toEqual([
    ...["cloud_thing.user:8", "cloud_thing.user.size:9", "cloud_thing.base.id:1"],
    ...["cloud_thing.base:1", "cloud_thing.base.zone:2", "cloud_thing.base.zone:2"],
  ]);
});

describe("the root cause", () => {
  const BOTH = thing("base", 'size = "1"') + thing("user", lifecycle("replace_triggered_by = [cloud_thing.base]"));

  test.each([
    ["drift", (p) => p.cloud.objects.set("base-1", { name: "base", size: "2" }), {}, "drift cloud_thing.base.size"],
    ["a deletion", (p) => p.cloud.objects.delete("user-2"), {}, "drift cloud_thing.user"],
    ["-replace", () => {}, { replace: ["cloud_thing.base"] }, "request -replace"],
    ["a destroy", () => {}, { mode: "destroy" }, "request Everything"],
    ["a block that is gone", (p) => p.use(thing("base", 'size = "1"')), {}, "edit cloud_thing.user"],
  ])("may be %s", async (_, disturb, options, root) => {
    const p = await appliedProject(BOTH);
    disturb(p);
    expect(await (await explained(p, options)).roots("cloud_thing.user")).toEqual([root]);
  });

  test("may be a taint", async () => {
    const p = await cloudProject(thing("x", block('provisioner "echo"', 'text = "fail"')));
    await p.apply();
    expect(await (await explained(p)).roots("cloud_thing.x")).toEqual(["taint cloud_thing.x"]);
  });

  test("of a key that comes or goes is what the for_each reads", async () => {
    const p = await appliedProject({
      "main.tf": VARIABLES + block('module "m"', 'source = "./m"', "for_each = toset([var.a])"),
      "m/main.tf": thing("x"),
    });
    const { roots, links } = await explained(p, { variables: { a: "z" } });
    expect(await roots('module.m["z"].cloud_thing.x')).toEqual(["variable var.a"]);
    expect(await roots('module.m["a"].cloud_thing.x')).toEqual(["variable var.a"]);
    expect((await links('module.m["a"].cloud_thing.x'))[1].message).toBe('module.m no longer has the key ["a"]');
  });

  test("of a deferral and of a late read is the change that they wait for", async () => {
    const rest = thing("late", FOR_SEED) + lookup("d", "depends_on = [terraform_data.seed]");
    const p = await appliedProject(seed() + rest);
    const { roots } = await explained(p.use(seed(2) + rest));
    expect(await roots('cloud_thing.late["a"]')).toEqual(["edit terraform_data.seed.input"]);
    expect(await roots("data.cloud_lookup.d")).toEqual(["edit terraform_data.seed.input"]);
  });
});

test("a secret shows neither by its value, nor by its keys, nor by the branch that it picks", async () => {
  const secret = block('variable "s"', "sensitive = true");
  const p = await cloudProject(
    VARIABLES + secret + block('resource "terraform_data" "x"', 'input = [var.s, var.s.hush == "one" ? var.a : var.b]'),
  );
  await p.converge({ variables: { s: { hush: "one" } } });
  const { links, roots } = await explained(p, { variables: { s: { hush: "two" } } });
  expect(JSON.stringify(await links("terraform_data.x"))).not.toMatch(/hush|one|two/);
  expect([...new Set(await roots("terraform_data.x"))]).toEqual(["variable var.a", "variable var.b", "variable var.s"]);
});

test("a chain of thousands of values is followed", async () => {
  const locals = Array.from({ length: 3000 }, (_, at) => `l${at + 1} = local.l${at}`);
  const p = await appliedProject(
    VARIABLES + block("locals", "l0 = var.a", ...locals) + thing("x", "size = local.l3000"),
  );
  expect(await (await explained(p, { variables: { a: "new" } })).roots("cloud_thing.x")).toEqual(["variable var.a"]);
});

test("an unknown argument names its source, and an instance what it uses", async () => {
  const p = await cloudProject(
    thing("net", "count = 2") +
      "locals { ids = cloud_thing.net[*].id }\n" +
      thing("vm", "count = 2", "size = local.ids[count.index]"),
  );
  const { notes, uses } = await explained(p);
  expect((await notes()).unknowns.get("cloud_thing.vm[1]")).toEqual([
    { path: ["size"], sources: ["cloud_thing.net[1].id"] },
  ]);
  expect(await uses("cloud_thing.vm[0]")).toEqual(["cloud_thing.net[0]"]);
});

test.each([
  ["", "", "cloud_thing.net.id"],
  ["count = 2", "count = 2", "cloud_thing.net[count.index].id"],
  ['for_each = toset(["a", "b"])', 'for_each = toset(["a", "b"])', "cloud_thing.net[each.key].id"],
  ['for_each = toset(["0", "1"])', "count = 2", "cloud_thing.net[count.index].id"],
  ["count = 2", 'for_each = toset(["0", "1"])', "cloud_thing.net[each.key].id"],
  ["count = 2", "count = 2", "cloud_thing.net[1 - count.index].id"],
  ['for_each = toset(["a", "b"])', 'for_each = { a = "b", b = "a" }', "cloud_thing.net[each.value].id"],
])("a plain reference has the source that tracing finds: %s, %s, %s", async (ofNet, ofVm, reference) => {
  const sourcesFor = async (size) => {
    const { notes } = await explained(await cloudProject(thing("net", ofNet) + thing("vm", ofVm, `size = ${size}`)));
    return (await notes()).unknowns;
  };
  const traced = await sourcesFor(`[${reference}][0]`);
  expect(traced.size).toBe(ofVm ? 2 : 1);
  expect(await sourcesFor(reference)).toEqual(traced);
});

test("instances that read the same share a source, and a first object is put down to no edit of a count", async () => {
  const p = await cloudProject(
    `locals { n = 2 }\n${thing("net")}${thing("vm", "count = local.n", "size = cloud_thing.net.id")}`,
  );
  const { notes, links, whyEach } = await explained(p);
  expect((await notes()).unknowns.get("cloud_thing.vm[1]")).toEqual([
    { path: ["size"], sources: ["cloud_thing.net.id"] },
  ]);
  expect((await links("cloud_thing.vm[1]")).map(({ subject }) => subject)).toEqual([
    "cloud_thing.vm[1]",
    "cloud_thing.vm",
  ]);
  const all = await whyEach(["cloud_thing.net", "cloud_thing.none", "cloud_thing.vm[1]"]);
  expect(Array.from(all.starts.values(), (index) => all.links[index].subject)).toEqual([
    "cloud_thing.net",
    "cloud_thing.vm[1]",
  ]);
});

test("a -target or an address that matches nothing says so, with the nearest", async () => {
  const { notes, why } = await explained(await appliedProject(thing("server")), { targets: ["cloud_thing.sevrer"] });
  expect((await notes()).remarks).toEqual([
    '-target cloud_thing.sevrer matches nothing. Did you mean "cloud_thing.server"?',
  ]);
  for (const address of ["cloud_thing.nothing", "cloud_thing.server.nothing"])
    expect((await why(address)).diagnostics).toMatchObject([{ summary: "Not in the plan" }]);
});

test("in a stack the chain goes through components to the stack's variable", async () => {
  const text = `${HEADER}variable "name" { type = string }\nvariable "other" { type = string }\n${component("a", { label: "var.name", uses: "var.other" })}${component("b", { uses: "component.a.name" })}`;
  const stack = project({ "main.tfcomponent.hcl": text });
  await stack.converge({ variables: { name: "one", other: "x" } });
  const options = stack.options({ variables: { name: "two", other: "x" } });
  const { plan } = await stack.plan({ variables: { name: "two", other: "x" } });
  const { value } = await (await explainStackPlan(options.config, plan, options.host)).why(
    "component.b.cloud_thing.it",
  );
  expect(value.links.map(({ subject }) => subject)).toEqual([
    ...["component.b.cloud_thing.it", "component.b.cloud_thing.it.uses", "component.b.var.uses"],
    ...["component.a.name", "component.a.var.name", "var.name"],
  ]);
});
