import { expect, test } from "vitest";
import { HEADER, problems, project, thing } from "../testing/project.ts";

const moved = (from, to) => `moved {\n from = ${from}\n to = ${to}\n}\n`;
const named = (name, more) => thing(name, { label: '"a"', more });
const KEYS = 'for_each = toset(["x", "y"])';

async function after(first, second) {
  const stack = project(first);
  await stack.converge();
  await stack.use(second).converge();
  return [stack.stored(), stack.cloud.log, (await stack.plan()).plan.root.applyable];
}

test.each([
  ["a component", named("a"), named("b") + moved("component.a", "component.b"), ["component.b"]],
  [
    "all its instances",
    named("a", KEYS),
    named("b", KEYS) + moved("component.a", "component.b"),
    ['component.b["x"]', 'component.b["y"]'],
  ],
  [
    "it to a key",
    named("a"),
    named("a", 'for_each = toset(["x"])') + moved("component.a", 'component.a["x"]'),
    ['component.a["x"]'],
  ],
  [
    "it twice, in any order",
    named("a"),
    named("c") + moved("component.b", "component.c") + moved("component.a", "component.b"),
    ["component.c"],
  ],
  [
    "a resource to another component",
    named("a"),
    named("b") + moved("component.a.cloud_thing.it", "component.b.cloud_thing.it"),
    ["component.b"],
  ],
])("moving %s touches no object", async (_, first, second, stored) => {
  expect(await after(first, second)).toEqual([stored, [], false]);
});

test("a move inside an embedded stack holds in each of its instances", async () => {
  const files = (inner) => ({
    "main.tfcomponent.hcl": `stack "s" {\n source = "./s"\n ${KEYS}\n}`,
    "s/main.tfcomponent.hcl": HEADER + inner.replace("./thing", "../thing"),
  });
  const [stored, log] = await after(files(named("a")), files(named("b") + moved("component.a", "component.b")));
  expect([stored, log]).toEqual([['stack.s["x"].component.b', 'stack.s["y"].component.b'], []]);
});

test("what depends on a moved component still goes first", async () => {
  const stack = project(thing("a") + thing("z", { uses: "component.a.id" }));
  await stack.converge();
  await stack.use(named("b") + thing("z") + moved("component.a", "component.b")).converge({ mode: "destroy" });
  expect(stack.cloud.log).toEqual(["delete z", "delete a"]);
});

test.each([
  [thing("a") + thing("b") + thing("c") + moved("component.a", "component.c"), "Moved from what is still declared"],
  [thing("b") + moved("component.a", "component.b"), "Cannot move"],
  [thing("b") + moved("component.a", "component.c") + moved("component.c", "component.a"), "Moves in a circle"],
])("a move that would lose or double an object is refused", async (second, summary) => {
  const stack = project(thing("a") + thing("b"));
  await stack.converge();
  expect(problems((await stack.use(second).plan()).diagnostics)).toEqual([expect.stringContaining(summary)]);
});
