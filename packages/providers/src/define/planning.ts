import type { BlockSchema } from "@planwalk/schema";
import { identical, nullValue, type Path, unknownValue, type Value } from "@planwalk/values";
import type { ResourceHandler } from "../in-process/handlers.ts";
import { attributeOf, withAttributes } from "../in-process/objects.ts";
import type { SchemaSpec } from "./definition.ts";
import { toValue } from "./plain-objects.ts";

/** The defaults of the attributes that `config` leaves out. */
export function defaultsFor(spec: SchemaSpec, block: BlockSchema): (config: Value) => [string, Value][] {
  const defaults = [...block.attributes].flatMap(([name, { type }]): [string, Value][] => {
    const member = spec[name];
    const plain = member && "default" in member ? member.default : undefined;
    return plain === undefined ? [] : [[name, toValue(plain, type, `The default of "${name}"`)]];
  });
  return (config) => defaults.filter(([name]) => attributeOf(config, name).kind === "null");
}

/** Plans by the schema alone: computed attributes are unknown in a new object, and kept in an updated one. */
export function planner(spec: SchemaSpec, block: BlockSchema, canUpdate: boolean): ResourceHandler["plan"] {
  const defaults = defaultsFor(spec, block);
  const attributes = [...block.attributes];
  const hidden = attributes.flatMap(([name, { type, writeOnly }]) =>
    writeOnly ? [[name, nullValue(type)] as const] : [],
  );
  const computed = attributes.flatMap(([name, { type }]) => {
    const member = spec[name];
    if (!member || "nesting" in member || !member.computed || member.default !== undefined) return [];
    return [{ name, unknown: unknownValue(type), volatile: member.volatile }];
  });

  return ({ prior, proposed, config }) => {
    const wanted = withAttributes(proposed, [...defaults(config), ...hidden]);
    const changed = Object.keys(spec).filter((name) => !identical(attributeOf(prior, name), attributeOf(wanted, name)));
    const exists = prior.kind !== "null";
    if (exists && changed.length === 0) return { value: prior, requiresReplace: [] };

    const forcing = exists ? changed.filter((name) => !canUpdate || spec[name]?.replace) : [];
    const isNew = !exists || forcing.length > 0;
    const open = computed.filter(
      ({ name, volatile }) => (isNew || volatile) && attributeOf(config, name).kind === "null",
    );
    return {
      value: withAttributes(
        wanted,
        open.map(({ name, unknown }) => [name, unknown]),
      ),
      requiresReplace: forcing.map((name): Path => [{ kind: "attribute", name }]),
    };
  };
}
