import type { BlockSchema } from "@planwalk/schema/internal";
import {
  convert,
  describeProblem,
  hashOf,
  isMapping,
  isSequence,
  mapParts,
  nullValue,
  objectOfType,
  objectValue,
  stringValue,
  type Type,
  tupleValue,
  type Value,
} from "@planwalk/values/internal";
import { Rejection } from "../in-process/handlers.ts";
import { madeUp } from "./computed.ts";

type Members = Pick<BlockSchema, "attributes"> & Partial<Pick<BlockSchema, "blocks">>;

/**
 * Gives each computed attribute whose value is `lacking` its default, or a made-up one that depends only on its place and the `seed`.
 * The defaults of a nested block are one object, which serves every block of that type.
 */
export function withDefaults(
  members: Members,
  object: Value,
  defaults: Value | undefined,
  seed: string,
  lacking: "null" | "unknown",
): Value {
  return mapParts(object, (part, key) => {
    const name = String(key);
    const attribute = members.attributes.get(name);
    const given = defaults && isMapping(defaults) ? defaults.entries.get(name) : undefined;
    const place = `${seed}.${name}`;
    if (attribute?.computed && part.kind === lacking)
      return given
        ? fitted(name, completed(given, attribute.type, place), attribute.type)
        : invented(attribute.type, place);
    const nested = attribute ? attribute.nested : members.blocks?.get(name);
    if (!nested) return part;
    const inner = "block" in nested ? nested.block : nested;
    if (nested.nesting === "single" || nested.nesting === "group")
      return withDefaults(inner, part, given, place, lacking);
    // The order of a set changes as its unknowns become known.
    return mapParts(part, (item, at) =>
      withDefaults(inner, item, given, part.kind === "set" ? place : `${place}.${at}`, lacking),
    );
  });
}

function invented(type: Type, seed: string): Value {
  const half = (text: string) => (hashOf(stringValue(text)) >>> 0).toString(36).padStart(4, "0").slice(-4);
  return madeUp(type, "", (name, { kind }) =>
    kind === "string" ? stringValue(half(`${name}<${seed}`) + half(`${seed}>${name}`)) : nullValue(),
  );
}

/** A default may leave out attributes of the objects in it. */
function completed(given: Value, type: Type, seed: string): Value {
  if (type.kind === "object" && isMapping(given))
    return objectOfType(type, (name, inner) => {
      const part = given.entries.get(name);
      return part ? fitted(name, completed(part, inner, `${seed}.${name}`), inner) : invented(inner, `${seed}.${name}`);
    });
  if ((type.kind === "list" || type.kind === "set") && isSequence(given))
    return tupleValue(given.items.map((item, at) => completed(item, type.element, `${seed}.${at}`)));
  if (type.kind === "map" && isMapping(given))
    return objectValue(
      Array.from(given.entries, ([key, item]) => [key, completed(item, type.element, `${seed}.${key}`)]),
    );
  return given;
}

function fitted(name: string, value: Value, type: Type): Value {
  const converted = convert(value, type);
  if (converted.ok) return converted.value;
  throw new Rejection(
    "A mocked value does not fit",
    `The one for "${name}" cannot be used: ${describeProblem(converted.problem)}.`,
  );
}
