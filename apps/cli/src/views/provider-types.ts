import type { Config } from "@planwalk/configs";
import type { AttributeSchema, BlockSchema, ProviderSchema } from "@planwalk/schema";
import { sortedByKey, type Type } from "@planwalk/values/internal";

type Members = Pick<BlockSchema, "attributes"> & Partial<Pick<BlockSchema, "blocks">>;

/** A TypeScript module that describes the resource types which a configuration uses. */
export function providerTypes({ modules }: Config, schemas: ReadonlyMap<string, ProviderSchema>): string {
  const used = new Map<string, BlockSchema>();
  for (const { name, providerSource } of modules.flatMap(({ module }) => [...module.resources.values()])) {
    const block = schemas.get(providerSource.text)?.[name.mode].get(name.type)?.block;
    if (block) used.set(name.mode === "managed" ? name.type : `${name.mode}.${name.type}`, block);
  }
  const types = [...sortedByKey(used)].map(([type, block]) => {
    const computed = [...block.attributes].flatMap(([name, { computed }]) => (computed ? JSON.stringify(name) : []));
    return member(
      type,
      braces([member("object", objectText(block)), member("computed", computed.join(" | ") || "never")]),
    );
  });
  return [
    '// Written by "planwalk providers types". Run it again when the providers or the resource types change.',
    'import { typedBy } from "@planwalk/workspace";',
    "",
    `export interface ResourceTypes ${braces(types)}`,
    "",
    "export const { ofType, mocks } = typedBy<ResourceTypes>();",
    "",
  ].join("\n");
}

function braces(members: readonly string[]): string {
  return members.length === 0 ? "{}" : `{\n${members.join("\n").replace(/^(?=.)/gm, "  ")}\n}`;
}

/** A provider's words stay inside their comment. */
function member(name: string, type: string, notes: Pick<AttributeSchema, "description" | "deprecated"> = {}): string {
  const words = [notes.description, notes.deprecated && "@deprecated"].filter(Boolean).join(" ");
  const comment = words && `/** ${words.replace(/\s+/g, " ").replaceAll("*/", "*\\/").trim()} */\n`;
  return `${comment}readonly ${/^[a-z_]\w*$/i.test(name) ? name : JSON.stringify(name)}: ${type};`;
}

function objectText({ attributes, blocks }: Members): string {
  const ofAttributes = Array.from(attributes, ([name, attribute]) => {
    const { nested, type, required, writeOnly } = attribute;
    const text = nested ? nestedText(nested.nesting, objectText(nested)) : typeText(type);
    return member(name, required && !writeOnly ? text : `${text} | null`, attribute);
  });
  const ofBlocks = Array.from(blocks ?? [], ([name, { nesting, block }]) =>
    member(name, nestedText(nesting, objectText(block)) + (nesting === "single" ? " | null" : ""), block),
  );
  return braces([...ofAttributes, ...ofBlocks]);
}

function nestedText(nesting: string, element: string): string {
  if (nesting === "list" || nesting === "set") return `ReadonlyArray<${element}>`;
  return nesting === "map" ? `{ readonly [key: string]: ${element} | undefined }` : element;
}

function typeText(type: Type): string {
  switch (type.kind) {
    case "string":
    case "number":
      return type.kind;
    case "bool":
      return "boolean";
    case "dynamic":
      return "unknown";
    case "list":
    case "set":
    case "map":
      return nestedText(type.kind, typeText(type.element));
    case "tuple":
      return `readonly [${type.elements.map(typeText).join(", ")}]`;
    case "object":
      return braces(Array.from(type.attributes, ([name, inner]) => member(name, `${typeText(inner)} | null`)));
  }
}
