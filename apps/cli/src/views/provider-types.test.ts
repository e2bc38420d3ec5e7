import { loadConfig, memorySource } from "@planwalk/configs";
import { providerSchemaFromJson } from "@planwalk/schema";
import { typedBy } from "@planwalk/workspace";
import { expect, test } from "vitest";
import { ACME_SCHEMA } from "../../../../packages/workspace/src/testing/saved-schema.ts";
import { COMPILERS, expectToCompile } from "../../../../tooling/testing/compile.mjs";
import { project } from "../testing/project.ts";
import { providerTypes } from "./provider-types.ts";

const USE = `
import { type Inspection, isKnown, mockProvider, mockResource, Sensitive, type WorkspacePlan } from "@planwalk/workspace";
import { mocks, ofType } from "./types.mjs";
declare const found: Inspection, plan: WorkspacePlan;

const [host] = ofType(found.instances, "acme_host");
const { name } = host.config;
if (isKnown(name) && !(name instanceof Sensitive)) name satisfies string | null | undefined;
host.references("name")[0].address;
// @ts-expect-error: it may be unknown
name satisfies string | null | undefined;
// @ts-expect-error
host.config.nmae;
ofType(plan.changes(), "acme_host")[0].after?.facts?.up;
// @ts-expect-error
ofType(plan.changes(), "acme_host")[0].after?.facts?.down;
// @ts-expect-error: the configuration does not use it
ofType(found.instances, "ephemeral.acme_token");

mockProvider({}, mocks({ acme_host: ({ name }) => ({ url: name?.toUpperCase() }), "data.acme_zones": { names: ["a"] } }));
mocks({ acme_host: mockResource({ replace: ["name"], computed: { id: "1" }, fail: (_, { size }) => size?.toFixed() }) });
// @ts-expect-error
mocks({ acme_host: mockResource({ replace: ["nmae"] }) });
// @ts-expect-error: it is not computed
mocks({ acme_host: { size: 1 } });
// @ts-expect-error
mocks({ "data.acme_zones": () => ({ names: 1 }) });
`;

test.each(COMPILERS)(
  "%s checks config, after and mocks by the written types",
  async (compiler) => {
    const [[source, json]] = Object.entries(structuredClone(ACME_SCHEMA).provider_schemas);
    json.resource_schemas.acme_host.block.attributes.name.description = "Ends a comment: */ export {\n";
    const { config } = loadConfig(memorySource({ "main.tf": 'resource "acme_host" "h" {}\ndata "acme_zones" "z" {}' }));
    const types = providerTypes(config, new Map([[source, providerSchemaFromJson(json).value]]));
    await expectToCompile(compiler, { "types.mts": types, "use.mts": USE });
  },
  60_000,
);

test("the command prints the types in use, and ofType tells a data source from a resource", async () => {
  const { stdout, exit } = await project({ "main.tf": 'resource "terraform_data" "d" {}' }).planwalk("providers types");
  expect([exit, stdout.match(/readonly "?(data\.)?terraform_\w+/g)]).toEqual([0, ["readonly terraform_data"]]);
  const items = ["a_b.c[*]", "module.m.data.a_b.c", "a_c.c"].map((address) => ({ address }));
  expect(["a_b", "data.a_b"].map((type) => typedBy().ofType(items, type))).toEqual([[items[0]], [items[1]]]);
});
