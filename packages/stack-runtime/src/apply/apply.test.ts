import { expect, test } from "vitest";
import { HEADER, problems, project, thing } from "../testing/project.ts";

test("independent components are applied at the same time, and a dependent after them", async () => {
  const stack = project(thing("a") + thing("b") + thing("c", { uses: 'join("+", [component.a.id, component.b.id])' }));
  const waiting = [];
  // Neither create can end before the other has begun.
  stack.cloud.gate = (call) =>
    call !== "create c" && new Promise((resolve) => waiting.push(resolve) === 2 && waiting.map((go) => go()));
  await stack.converge();
  expect(stack.cloud.log.at(-1)).toBe("create c");
  expect(stack.state.components.get("component.c").inputs.get("uses").value.value).toBe("id-a+id-b");
});

test("parallelism bounds all components together", async () => {
  const stack = project(thing("a", { more: "for_each = toset([for n in range(9) : tostring(n)])" }));
  let [running, most] = [0, 0];
  stack.cloud.gate = async () => {
    most = Math.max(most, ++running);
    await new Promise((resolve) => setTimeout(resolve, 5));
    running--;
  };
  await stack.converge({ parallelism: 3 });
  expect(most).toBe(3);
});

test("a failure skips its dependents, is told once, and loses nothing of the others", async () => {
  const stack = project(thing("a") + thing("b", { uses: "component.a.id" }) + thing("free"));
  stack.cloud.failing.add("create a");
  const { diagnostics } = await stack.apply();
  expect(diagnostics.map(({ address }) => address)).toEqual(["component.a.cloud_thing.it"]);
  expect(stack.stored()).toEqual(["component.free"]);
  const ends = stack.events.filter(({ phase, status }) => phase === "apply" && !["pending", "begin"].includes(status));
  expect(Object.fromEntries(ends.map(({ component, status }) => [component.name, status]))).toEqual({
    a: "error",
    b: "skipped",
    free: "end",
  });
});

test("a recorder sees each change with the whole stack as it is then", async () => {
  const stack = project(thing("a") + thing("b", { uses: "component.a.id" }));
  const seen = [];
  const counts = ({ components }) => Array.from(components.values(), ({ state }) => [...state.instances()].length);
  const recorder = (whole, component) => ({
    record: async ({ kind }) => void seen.push(`${component} ${kind} ${counts(whole())}`),
    flush: async () => {},
  });
  await stack.apply({ recorder });
  expect(seen).toEqual([
    "component.a start 0",
    "component.a result 1",
    "component.b start 1,0",
    "component.b result 1,1",
  ]);
});

test("a recorder that is an instance of a class is flushed", async () => {
  class Journal {
    log = [];
    record({ kind }) {
      this.log.push(kind);
    }
    flush() {
      this.log.push("flush");
    }
  }
  const journal = new Journal();
  await project(thing("a")).apply({ recorder: () => journal });
  expect(journal.log).toEqual(["start", "result", "flush"]);
});

test.each([
  ["an input", thing("a", { uses: 'file("v")' }), "Inputs differ from the plan"],
  ["a key", thing("a", { more: 'for_each = toset([file("v")])' }), "Components differ from the plan"],
])("%s that has changed since the plan is refused", async (_, text, summary) => {
  const files = (v) => ({ "main.tfcomponent.hcl": HEADER + text, v });
  const stack = project(files("one"));
  const { plan } = await stack.plan();
  const { diagnostics } = await stack.use(files("two")).applyPlan(plan);
  expect(problems(diagnostics).join()).toContain(summary);
  expect(stack.cloud.log).toEqual([]);
});

test("a component's serial rises only when its own state changes", async () => {
  const stack = project(thing("a") + thing("b"));
  await stack.converge();
  await stack.use(thing("a") + thing("b", { uses: '"x"' })).converge();
  expect(Array.from(stack.state.components.values(), ({ serial }) => serial)).toEqual([1, 2]);
});

test("a null output is kept, and one with a sensitive part is stored as sensitive", async () => {
  const stack = project(
    'output "a" {\ntype = string\nvalue = null\n}\noutput "b" {\ntype = any\nvalue = [sensitive(1)]\n}',
  );
  await stack.converge();
  expect(stack.outputs()).toEqual({ a: null, b: [1] });
  expect(stack.state.outputs.get("b").sensitive).toBe(true);
});

test("a round is applied only if its approver says so, which silence does not", async () => {
  const stack = project(thing("a"));
  await stack.converge({ approve: () => {} });
  expect(stack.stored()).toEqual([]);
  await stack.converge({ approve: () => true });
  expect(stack.stored()).toEqual(["component.a"]);
});
