import { expect, test } from "vitest";
import { block, cleanPlan, cloudProject, errors, FOR_SEED, seed, thing } from "../testing/cloud.ts";
import { problems } from "../testing/project.ts";

const importing = (to, id, ...lines) => block("import", `to = ${to}`, `id = ${id}`, ...lines);

async function withObjects(text) {
  const p = await cloudProject(text);
  for (const name of ["a", "b"]) p.cloud.objects.set(name, { name });
  return p;
}

test("an object is imported once, and then updated to fit", async () => {
  const p = await withObjects(thing("a", 'size = "2"') + importing("cloud_thing.a", '"a"'));
  const { plan } = await p.apply();
  expect([plan.changes[0].importing.id, p.cloud.log]).toEqual(["a", ["update a"]]);
  expect((await cleanPlan(p)).applyable).toBe(false);
});

test("nothing is created while an import with an unknown for_each might mean it", async () => {
  const p = await withObjects(
    seed() +
      thing("a", 'for_each = toset(["a", "b", "c"])', "name = each.key") +
      importing("cloud_thing.a[each.key]", "each.key", FOR_SEED),
  );
  const { rounds } = await p.converge();
  expect([rounds, p.cloud.log, p.stored()['cloud_thing.a["b"]'].id]).toEqual([2, ["create c"], "b"]);
});

test("an import into an unknown expansion happens once the instance is known", async () => {
  const p = await withObjects(
    seed() + thing("a", FOR_SEED, "name = each.key") + importing('cloud_thing.a["a"]', '"a"'),
  );
  await p.converge();
  expect(p.cloud.log).toEqual(["create b"]);
});

test.each([
  ["has no block", importing("cloud_thing.none", '"a"'), "Nowhere to import to"],
  ["has no instance", importing("cloud_thing.a[1]", '"a"'), "Nowhere to import to"],
  [
    "is made twice",
    importing("cloud_thing.a[0]", '"a"') + importing("cloud_thing.a[each.value]", '"b"', "for_each = [0]"),
    "Imported twice",
  ],
  ["has an empty id", importing("cloud_thing.a[0]", '""'), "Invalid import"],
])("an import that %s is an error", async (_, text, summary) => {
  const p = await withObjects(thing("a", "count = 1") + text);
  expect(errors((await p.plan()).diagnostics)).toEqual([summary]);
});

test("an import that reads its own destination is an error, not a hang", async () => {
  const p = await withObjects(thing("a") + importing("cloud_thing.a", "cloud_thing.a.name"));
  expect(problems((await p.plan()).diagnostics)).toEqual([expect.stringMatching(/main.tf:6.*Import refers to itself/)]);
});
