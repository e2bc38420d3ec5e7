import { expect, test } from "vitest";
import { type Mocks, mockProvider, mockResource, UNKNOWN } from "../index.ts";
import { inMemory } from "../testing/projects.ts";
import { ACME_SCHEMA } from "../testing/saved-schema.ts";

const mocked = (main: string, mocks?: Mocks) =>
  inMemory(main, { providers: { acme: mockProvider(ACME_SCHEMA, mocks) } });
const url: Mocks = { acme_host: ({ name }) => ({ url: `https://${name}`, zone: "mocked" }) };

test("what is left out is unknown at plan, and at apply of the right type, distinct and the same in every run", async () => {
  const main = 'resource "acme_host" "h" {\ncount = 2\nport { number = 80 }\n}';
  const run = async () => {
    const workspace = await mocked(main);
    const plan = await workspace.plan();
    expect(plan.change("acme_host.h[0]")?.after).toMatchObject({ id: UNKNOWN, name: null, port: [{ id: UNKNOWN }] });
    const { state } = await workspace.apply(plan);
    expect((await workspace.plan()).changes().map(({ action }) => action)).toEqual(["no-op", "no-op"]);
    return state?.instances().map(({ values }) => values);
  };
  const values = await run();
  expect(values?.[0]).toMatchObject({ facts: { up: false, disks: [], age: 0 }, port: [{ id: expect.any(String) }] });
  expect(values?.[0]?.id).not.toBe(values?.[1]?.id);
  expect(await run()).toEqual(values);
});

test("a function that reads an unknown argument is asked again at apply, and yields to the configuration", async () => {
  const main = `
    resource "acme_host" "a" {
      name = "a"
      zone = "written"
    }
    resource "acme_host" "b" { name = acme_host.a.id }`;
  const workspace = await mocked(main, url);
  const plan = await workspace.plan();
  expect(plan.changes().map(({ after }) => [after?.url, after?.zone])).toEqual([
    ["https://a", "written"],
    [UNKNOWN, UNKNOWN],
  ]);
  const [a, b] = (await workspace.apply(plan)).state?.instances() ?? [];
  expect(b?.values.url).toBe(`https://${a?.values.id}`);
});

test("an update keeps the id and works the answer out again, also from an argument that is not known yet", async () => {
  const main = `
    variable "name" {}
    resource "terraform_data" "name" { input = var.name }
    resource "acme_host" "h" { name = terraform_data.name.output }`;
  const workspace = await mocked(main, url);
  const hostWith = async (name: string) =>
    (await workspace.converge({ variables: { name } })).state?.instance("acme_host.h")?.values;
  const first = await hostWith("one");
  expect(await hostWith("two")).toMatchObject({ id: first?.id, url: "https://two" });
});

test("data sources, ephemeral resources and functions are mocked too", async () => {
  const workspace = await mocked(
    `terraform {
      required_providers { acme = { source = "hashicorp/acme" } }
      provider_meta "acme" { user_agent = ["ours"] }
    }
    data "acme_zones" "all" {}
    ephemeral "acme_token" "t" {}
    resource "acme_host" "h" {
      for_each = data.acme_zones.all.names
      name     = provider::acme::shout(each.key)
      token    = ephemeral.acme_token.t.value
    }`,
    { "data.acme_zones": { names: ["a"] }, "function.shout": ({ text }) => `${text}!` },
  );
  const { diagnostics, state } = await workspace.converge();
  expect([diagnostics, state?.instance('acme_host.h["a"]')?.values]).toMatchObject([[], { name: "a!", token: null }]);
});

test.each<[Mocks[string], string]>([
  [{ name: "x" }, '"name", which is not a computed attribute'],
  [{ id: [] }, "has the wrong type"],
  [async () => ({}), "not a promise"],
])("a faulty mock is an error at the resource", async (answer, words) => {
  const { diagnostics } = await (await mocked('resource "acme_host" "h" {}', { acme_host: answer })).plan();
  expect(diagnostics).toMatchObject([{ address: "acme_host.h", detail: expect.stringContaining(words) }]);
});

test("a mistake in the arguments throws", () => {
  expect(() => mockProvider(ACME_SCHEMA, { acme_zones: {} })).toThrow('Did you mean "data.acme_zones"?');
  expect(() => mockProvider(ACME_SCHEMA, {}, "aws")).toThrow("hashicorp/acme");
  expect(() => mockProvider(ACME_SCHEMA, { acme_host: "x" })).toThrow('"acme_host" must be an object');
  expect(() => mockProvider({})).toThrow("providers schema -json");
});

const HOST = `
  variable "name" { default = "a" }
  variable "size" { default = 1 }
  resource "acme_host" "h" {
    name = var.name
    size = var.size
  }`;

test("a change to an argument in replace makes a new object, and any other an update", async () => {
  const workspace = await mocked(HOST, { acme_host: mockResource({ replace: ["name"], computed: { url: "u" } }) });
  await workspace.converge();
  const changeWith = async (variables) => (await workspace.plan({ variables })).change("acme_host.h");
  expect(await changeWith({ size: 2 })).toMatchObject({ action: "update", after: { id: expect.any(String) } });
  expect(await changeWith({ name: "b" })).toMatchObject({
    action: "delete-then-create",
    after: { id: UNKNOWN, url: "u" },
  });
});

test("each call can fail, and the state then holds what it held", async () => {
  let failing = "create";
  const fail = (call, { name }) => (call === failing ? `no ${call} of ${name}` : undefined);
  const workspace = await mocked(HOST, { acme_host: mockResource({ fail }) });
  const run = async (call, options) => {
    failing = call;
    const { diagnostics, state } = await workspace.converge(options);
    return [diagnostics[0]?.detail, state?.instance("acme_host.h")?.values.name];
  };
  expect(await run("create")).toEqual(["no create of a", undefined]);
  expect(await run("none")).toEqual([undefined, "a"]);
  expect((await run("read"))[0]).toBe("no read of a");
  expect(await run("update", { variables: { name: "b" } })).toEqual(["no update of b", "a"]);
  expect(await run("delete", { mode: "destroy" })).toEqual(["no delete of a", "a"]);
});

test("an object drifts, or is gone", async () => {
  let found: { size: number } | null | undefined;
  const workspace = await mocked(HOST, { acme_host: mockResource({ drift: () => found }) });
  await workspace.converge();
  const changeWhen = async (now) => {
    found = now;
    return (await workspace.plan()).change("acme_host.h");
  };
  expect((await changeWhen(undefined))?.action).toBe("no-op");
  expect(await changeWhen({ size: 9 })).toMatchObject({ action: "update", before: { size: 9 }, after: { size: 1 } });
  expect((await changeWhen(null))?.action).toBe("create");
});

test("a mistake in a behaviour throws", () => {
  expect(() => mockResource({ replaces: [] })).toThrow('Did you mean "replace"?');
  expect(() => mockResource({ fail: "always" })).toThrow("fail must be a function");
  expect(() => mockProvider(ACME_SCHEMA, { acme_host: mockResource({ replace: ["id"] }) })).toThrow('"id" in replace');
  expect(() => mockProvider(ACME_SCHEMA, { "data.acme_zones": mockResource({}) })).toThrow("for resource types");
});
