import { expect, test } from "vitest";
import { HEADER, project, thing } from "../testing/project.ts";

const STACK =
  thing("a") +
  thing("b", { uses: "component.a.id" }) +
  thing("c", { label: "each.key", more: 'for_each = toset(["x", "y"])' }) +
  thing("later", { label: "each.key", more: "for_each = toset([component.b.id])" }) +
  'output "a" {\n type = string\n value = component.a.id\n}\n';

test.each([
  ["component.b", ["create a", "create b"]],
  ["component.a.cloud_thing.it", ["create a"]],
  ['component.c["y"]', ["create y"]],
  ["component.later", ["create a", "create b", "create id-b"]],
])("%s brings along what it needs, and nothing else", async (target, log) => {
  const stack = project(STACK);
  await stack.converge({ targets: [target] });
  expect(stack.cloud.log).toEqual(log);
  await stack.converge();
  expect([stack.cloud.log.length, stack.outputs()]).toEqual([5, { a: "id-a" }]);
});

test("a destroy takes along what needs its target, and keeps the rest", async () => {
  const stack = project(STACK);
  await stack.converge();
  await stack.use(STACK).converge({ mode: "destroy", targets: ["component.b"] });
  expect(stack.cloud.log).toEqual(["delete id-b", "delete b"]);
  expect([stack.stored(), stack.outputs()]).toEqual([
    ["component.a", 'component.c["x"]', 'component.c["y"]'],
    { a: "id-a" },
  ]);
});

test("destroying a part of a component keeps its other objects in the state", async () => {
  const files = {
    "main.tfcomponent.hcl": HEADER + thing("a"),
    "thing/more.tf": 'resource "cloud_thing" "other" { name = "other" }',
  };
  const stack = project(files);
  await stack.converge();
  await stack.use(files).converge({ mode: "destroy", targets: ["component.a.cloud_thing.it"] });
  const left = Array.from(stack.state.components.get("component.a").state.instances(), ({ address }) => address.text);
  expect([stack.cloud.log, left]).toEqual([["delete a"], ["cloud_thing.other"]]);
});
