import { expect, test } from "vitest";
import { appliedProject, block, cleanPlan, errors, FOR_SEED, seed, thing } from "../testing/cloud.ts";
import { actions, problems } from "../testing/project.ts";

const moved = (from, to) => block("moved", `from = ${from}`, `to = ${to}`);
const as = (name, ...lines) => thing(name, 'name = "a"', ...lines);
const call = (name, ...lines) => block(`module "${name}"`, 'source = "./m"', ...lines);
const withModule = (text) => ({ "main.tf": text, "m/main.tf": thing("a") });

test.each([
  ["a rename", as("b") + moved("cloud_thing.a", "cloud_thing.b"), "cloud_thing.b"],
  [
    "a chain, in any order",
    as("c") + moved("cloud_thing.b", "cloud_thing.c") + moved("cloud_thing.a", "cloud_thing.b"),
    "cloud_thing.c",
  ],
  ["adding count", as("a", "count = 1"), "cloud_thing.a[0]"],
  [
    "a move to a key",
    as("a", 'for_each = toset(["k"])') + moved("cloud_thing.a", 'cloud_thing.a["k"]'),
    'cloud_thing.a["k"]',
  ],
  [
    "a move into a module, which moves too",
    call("n", "count = 1") + moved("module.m", "module.n[0]") + moved("cloud_thing.a", "module.m.cloud_thing.a"),
    "module.n[0].cloud_thing.a",
  ],
])("%s keeps the object, and the change knows where it was", async (_, text, address) => {
  const p = await appliedProject(thing("a"));
  const { plan } = await p.use(withModule(text)).apply();
  expect(plan.changes).toMatchObject([
    { action: "no-op", address: { text: address }, previousAddress: { text: "cloud_thing.a" } },
  ]);
  expect([plan.applyable, Object.keys(p.stored()), p.cloud.log]).toEqual([true, [address], []]);
});

test("an object that moves into an unknown expansion is kept", async () => {
  const p = await appliedProject(thing("a"));
  await p
    .use(seed() + thing("b", FOR_SEED, "name = each.key") + moved("cloud_thing.a", 'cloud_thing.b["a"]'))
    .converge();
  expect(p.cloud.log).toEqual(["create b"]);
});

test("an object whose destination is taken stays, with a warning", async () => {
  const p = await appliedProject(thing("a") + thing("b"));
  const { plan, diagnostics } = await p.use(thing("b") + moved("cloud_thing.a", "cloud_thing.b")).plan();
  expect([problems(diagnostics), actions(plan)]).toEqual([
    ["warning: Some objects could not be moved"],
    { "cloud_thing.a": "delete", "cloud_thing.b": "no-op" },
  ]);
});

test.each([
  ["Moved, but still declared", thing("a") + moved("cloud_thing.a", "cloud_thing.b"), []],
  ["Moves form a cycle", moved("cloud_thing.a", "cloud_thing.b") + moved("cloud_thing.b", "cloud_thing.a"), []],
  ["Ambiguous move", moved("cloud_thing.a", "cloud_thing.b") + moved("cloud_thing.a", "cloud_thing.c"), []],
  ["Moves outside the targets", thing("b") + moved("cloud_thing.a", "cloud_thing.b"), ["cloud_thing.b"]],
])("%s is an error", async (summary, text, targets) => {
  const p = await appliedProject(thing("a"));
  expect(errors((await p.use(text).plan({ targets })).diagnostics)).toEqual([summary]);
});

test("planning a move leaves the given state as it was", async () => {
  const p = await appliedProject(thing("a"));
  await cleanPlan(p.use(as("b") + moved("cloud_thing.a", "cloud_thing.b")));
  expect(Object.keys(p.stored())).toEqual(["cloud_thing.a"]);
});

test("a removed block can forget an object", async () => {
  const p = await appliedProject(thing("a"));
  await p.use(block("removed", "from = cloud_thing.a", block("lifecycle", "destroy = false"))).apply();
  expect([p.stored(), p.cloud.objects.size]).toEqual([{}, 1]);
});
