import assert from "node:assert";
import { inspect as show } from "node:util";
import { parseInstanceAddress } from "@planwalk/addrs";
import { textOf } from "@planwalk/diagnostics";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inspect, memoryState, openStack, placeOf, Sensitive, type WorkspaceEvent } from "../index.ts";
import { inMemory, must, stackAround } from "../testing/projects.ts";

const MAIN = `
  variable "token" {
    default   = "hunter2"
    sensitive = true
  }
  resource "terraform_data" "a" { triggers_replace = var.token }
  resource "terraform_data" "later" { for_each = toset([terraform_data.a.id]) }
  output "token" {
    value     = var.token
    sensitive = true
  }`;
const BROKEN = `${MAIN}\noutput "o" { value = local.missing }`;
const STACK = stackAround(
  MAIN,
  `output "token" {
    type      = string
    value     = component.app.token
    sensitive = true
  }`,
);

function leaksAmong(results: Readonly<Record<string, unknown>>): string[] {
  const logged = (result: unknown) => [
    JSON.stringify(result),
    show(result, { depth: null, showHidden: true, getters: true }),
    show(result, { depth: null, customInspect: false }),
  ];
  expect(Object.keys(results).filter((name) => results[name] === undefined)).toEqual([]);
  return Object.keys(results).filter((name) => logged(results[name]).join().includes("hunter2"));
}

test("nothing that a workspace returns shows a secret when it is logged", async () => {
  const workspace = await inMemory(MAIN);
  const events: WorkspaceEvent[] = [];
  const first = await workspace.plan();
  const converged = await workspace.converge({ onEvent: (event) => events.push(event) });
  const plan = await workspace.plan({ mode: "destroy" });
  const read = await workspace.state.read();
  const address = must(parseInstanceAddress("terraform_data.a"));
  const configuration = await workspace.configuration();
  const inspection = await inspect(".", { files: { "main.tf": BROKEN } });
  const results = {
    validate: await (await inMemory(BROKEN)).validate(),
    details: plan.details,
    changes: plan.details?.changes,
    outputs: plan.details?.outputs,
    priorState: plan.details?.priorState,
    causes: first.details?.deferred[0]?.causes,
    planJson: await workspace.planJson(plan),
    converged: converged.state?.details,
    events: events.map(({ details }) => details),
    read,
    storedInstances: must(read)?.state.instances(),
    storedInstance: must(read)?.state.instance(address),
    storedSiblings: must(read)?.state.instancesOf(address.resourceText),
    storedResources: [...(must(read)?.state.resources() ?? [])].map(({ instances }) => [...instances.values()]),
    storedOutputs: must(read)?.state.outputs,
    describe: await workspace.state.describe(),
    list: await workspace.state.list(),
    object: must(await workspace.state.list())[0]?.current,
    console: await workspace.console((evaluate) => Promise.all([evaluate("[var.token]"), evaluate("var.token + 1")])),
    configuration,
    modules: must(configuration).modules,
    variable: must(configuration).root.module.variables.get("token"),
    inspection,
    instances: inspection.instances.map(({ details }) => details),
  };
  expect(leaksAmong(results)).toEqual([]);
  const value = must(must(await workspace.console((evaluate) => evaluate("{ a = var.token }"))));
  expect(show([value, plan.details?.variables], { depth: null }) + JSON.stringify(value)).not.toContain("hunter2");
});

test("nothing that a stack returns shows a secret when it is logged", async () => {
  const stack = await openStack({ files: STACK, state: memoryState(), env: {} });
  const approved: unknown[] = [];
  const applied = await stack.apply(await stack.plan());
  const converged = await stack.converge({ approve: (plan) => approved.push(plan) > 0 });
  const results = {
    applied,
    converged,
    approved,
    outputs: converged.state?.outputs,
    components: (await stack.plan()).details?.components,
    read: await stack.state.read(),
    describe: await stack.state.describe(),
    pull: await stack.state.pull(),
  };
  expect(leaksAmong(results)).toEqual([]);
  expect(must(results.pull)).toContain("hunter2");
  expect(converged.state?.outputs.get("token")?.value).toMatchObject({ value: "hunter2" });
});

test("what is hidden can still be read, and a log still says what a thing is", async () => {
  const workspace = await inMemory(MAIN);
  await workspace.converge();
  expect(must(await workspace.state.read())?.text).toContain("hunter2");
  const [instance] = must(await workspace.state.list());
  expect(JSON.stringify(instance?.current?.attributes)).toContain("hunter2");
  expect(show(instance)).toContain("terraform_data.a");
  expect(JSON.stringify(must(await workspace.planJson(await workspace.plan())))).toContain("hunter2");
  const [{ range } = {}] = await (await inMemory(BROKEN)).validate();
  expect(range && [textOf(range), placeOf(range).line]).toEqual(["local.missing", 12]);
});

function failureOf(assertion: () => void): string | undefined {
  try {
    assertion();
    return undefined;
  } catch (thrown) {
    return thrown instanceof Error ? thrown.message + show(thrown, { depth: null }) : "";
  }
}

test("a failed assertion about diagnostics does not print their file", async () => {
  const diagnostics = await (await inMemory(BROKEN)).validate();
  expect(failureOf(() => assert.deepStrictEqual(diagnostics, []))).not.toContain("hunter2");
});

test.each<[string, (a: unknown, b: unknown) => void]>([
  ["deepStrictEqual", assert.deepStrictEqual],
  ["deepEqual", assert.deepEqual],
  ["toEqual", (a, b) => expect(a).toEqual(b)],
  ["toMatchObject", (a, b) => expect({ a }).toMatchObject({ a: b })],
])("%s tells secrets apart, and prints neither", (_name, compare) => {
  const secret = (text: string) => new Sensitive({ a: 1, b: [new Sensitive(text)] });
  compare(secret("hunter2"), new Sensitive({ b: [new Sensitive("hunter2")], a: 1 }));
  expect(failureOf(() => compare(secret("hunter2"), secret("hunter3")))).not.toContain("hunter");
});

test("two secrets are equal exactly when their contents are", () => {
  const small = fc.oneof(fc.constantFrom(1, "1", true, "true", null, [], {}), fc.jsonValue({ maxDepth: 2 }));
  const areEqual = (a: unknown, b: unknown) => failureOf(() => assert.deepStrictEqual(a, b)) === undefined;
  const law = fc.property(small, small, (a, b) => areEqual(new Sensitive(a), new Sensitive(b)) === areEqual(a, b));
  fc.assert(law, { seed: 7 });
});
