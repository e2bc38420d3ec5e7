import { expect, test } from "vitest";
import { type Mocks, mockProvider, UNKNOWN } from "../index.ts";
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
  expect(() => mockProvider({})).toThrow("providers schema -json");
});
