import { enclosed, keyText, literal, quoted } from "@planwalk/hcl/internal";
import type { AttributeSchema, BlockSchema, NestedBlockSchema } from "@planwalk/schema";
import { isMapping, isSequence, partsOf, type Value } from "@planwalk/values/internal";
import { insideOf } from "./arguments.ts";

/** Where in the resource a value is. Nothing inside a set has an address of its own. */
interface Place {
  readonly path: string;
  readonly isInSet: boolean;
  /** Collects the places of the secrets that are left out. */
  readonly secrets: Set<string>;
}

/** The lines of a resource block, not indented. They hold no secret, and a secret that is left out is left as it is. */
export function bodyLines(block: BlockSchema, config: Value): string[] {
  const secrets = new Set<string>();
  const lines = linesOf(block, config, { path: "", isInSet: false, secrets });
  if (secrets.size === 0) return lines;
  const reason = "# This keeps the secrets as they are. Remove it once you have set them.";
  return [...lines, "", `lifecycle ${enclosed("{}", [reason, `ignore_changes = [${[...secrets].join(", ")}]`])}`];
}

function linesOf(block: BlockSchema, object: Value, place: Place): string[] {
  const entries = isMapping(object) ? [...object.entries].filter(([, value]) => value.kind !== "null") : [];
  const at = (name: string) => below(place, place.path ? `.${name}` : name);
  const attributes = [...block.attributes].flatMap(([name, schema]) => {
    const value = entries.find(([key]) => key === name)?.[1];
    if (!value) return [];
    if (!schema.sensitive) return `${name} = ${attributeText(schema, value, at(name))}`;
    if (!schema.required) place.secrets.add(at(name).path);
    return `${name} = null # A secret, which is not written here.`;
  });
  const blocks = entries.flatMap(([name, value]) => {
    const schema = block.blocks.get(name);
    return schema ? blockTexts(name, schema, value, at(name)) : [];
  });
  return [...attributes.sort(), ...blocks.flatMap((text) => ["", text])].slice(attributes.length === 0 ? 1 : 0);
}

function attributeText(schema: AttributeSchema, value: Value, place: Place): string {
  const inside = insideOf(schema);
  if (!inside) return literal(value, schema.type);
  const text = (one: Value, where: Place) =>
    one.kind === "null" ? "null" : enclosed("{}", linesOf(inside.block, one, where));
  if (inside.isOne) return text(value, place);
  const lines = elementsOf(value, place).map(({ key, element, where }) =>
    key === undefined ? `${text(element, where)},` : `${keyText(key)} = ${text(element, where)}`,
  );
  return enclosed(isSequence(value) ? "[]" : "{}", lines);
}

function blockTexts(name: string, schema: NestedBlockSchema, value: Value, place: Place): string[] {
  const body = (one: Value, where: Place) => enclosed("{}", linesOf(schema.block, one, where));
  if (insideOf(schema)?.isOne) return [`${name} ${body(value, place)}`];
  return elementsOf(value, place).map(
    ({ key, element, where }) => `${name} ${key === undefined ? "" : `${quoted(key)} `}${body(element, where)}`,
  );
}

function elementsOf(collection: Value, place: Place) {
  const keys = isMapping(collection) ? [...collection.entries.keys()] : [];
  const around = { ...place, isInSet: place.isInSet || collection.kind === "set" };
  return partsOf(collection).map((element, index) => {
    const key = keys[index];
    return { key, element, where: below(around, `[${key === undefined ? index : quoted(key)}]`) };
  });
}

function below(place: Place, step: string): Place {
  return place.isInSet ? place : { ...place, path: place.path + step };
}
