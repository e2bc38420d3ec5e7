import { expect, test } from "vitest";
import { project, thing } from "../testing/project.ts";
import { runnerOn } from "./coordinator.ts";
import { jobHandler } from "./worker.ts";

const INNER = 'provider "cloud" "inner" {\n config { region = component.a.id }\n}\n';
const STACK =
  INNER +
  thing("a") +
  thing("b", { provider: "provider.cloud.inner", label: "each.key", more: "for_each = toset([component.a.id])" });

/** A worker in this process. `passes` may lose it instead of passing its question on. */
function runnerFor(stack, passes = (_: string) => true) {
  const { config, host } = stack.options();
  const handler = jobHandler({ config, host, fingerprint: "same" });
  const run = ({ request, answer }) =>
    new Promise((resolve, reject) => {
      const ask = (message) =>
        passes(new TextDecoder().decode(message)) ? answer(message) : new Promise(() => reject(new Error("lost")));
      handler(request, { ask, signal: new AbortController().signal }).then(resolve);
    });
  return { config, runner: runnerOn({ run }, config, { fingerprint: "same", deployment: "default" }) };
}

test("a stack's whole life on a worker makes the calls that it makes here", async () => {
  const [here, there] = [project(STACK), project(STACK)];
  for (const options of [{}, { replace: ['component.b["id-a"].cloud_thing.it'] }, { mode: "destroy" }]) {
    expect(await there.converge({ ...options, ...runnerFor(there) })).toBe(await here.converge(options));
    expect([there.cloud.log, there.stored()]).toEqual([here.cloud.log, here.stored()]);
  }
  expect(there.cloud.log).toContain("create id-a in id-a");
});

test("a worker's error has its place, and a call that was cut short is named", async () => {
  const stack = project(thing("a"));
  stack.cloud.failing.add("create a");
  expect((await stack.apply(runnerFor(stack))).diagnostics).toMatchObject([
    { range: { file: { name: "thing/main.tf", text: expect.stringContaining("resource") } } },
  ]);
  stack.cloud.failing.clear();
  const { diagnostics } = await stack.apply(runnerFor(stack, (message) => !message.includes("result")));
  expect(diagnostics.map(({ detail }) => detail)).toContainEqual(
    expect.stringContaining("create component.a.cloud_thing.it"),
  );
});
