import { dynamicType, stringType } from "@planwalk/values";
import { expect, test } from "vitest";
import * as S from "../internal.ts";
import { FIREWALL, RULE } from "../testing/samples.ts";

const identity = { version: 1, block: S.blockSchema({ attributes: { id: { type: stringType, required: true } } }) };
const resource = { version: 2, block: FIREWALL, identity };

test("a resource's schema survives JSON", () => {
  const back = S.resourceSchemaFromJson(S.resourceSchemaToJson(resource));
  expect(back.ok && S.blockType(back.value.block)).toBe(S.blockType(FIREWALL));
  expect(back.ok && back.value.identity).toEqual(identity);
  expect(back.ok && back.value.block.blocks.get("step")).toMatchObject({ nesting: "list", maxItems: 2 });
});

test("a provider's schema has Terraform's layout, and survives it", () => {
  const parameters = [{ name: "input", type: dynamicType, allowNull: true }];
  const json = S.providerSchemaToJson({
    provider: S.blockSchema(),
    managed: new Map([["firewall", resource]]),
    data: new Map([["rule", { version: 0, block: RULE }]]),
    ephemeral: new Map(),
    functions: new Map([["show", { parameters, returns: stringType }]]),
    capabilities: { planDestroy: false, moveResourceState: false },
  });
  expect(json).not.toHaveProperty("ephemeral_resource_schemas");
  expect(json).toMatchObject({
    provider: { version: 0, block: { description_kind: "plain" } },
    functions: { show: { return_type: "string", parameters: [{ name: "input", is_nullable: true, type: "dynamic" }] } },
    resource_identity_schemas: { firewall: { version: 1, attributes: { id: { required_for_import: true } } } },
  });
  const back = S.providerSchemaFromJson(json);
  expect(back.ok && S.providerSchemaToJson(back.value)).toEqual(json);
});

test("malformed JSON is refused with its place", () => {
  const { diagnostics } = S.resourceSchemaFromJson({ block: { attributes: { a: { type: ["list"] } } } });
  expect(diagnostics.map(({ detail }) => detail)).toEqual(["schema.block.attributes.a.type must be a type."]);
});
