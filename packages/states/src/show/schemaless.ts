import {
  fromPlain,
  isJsonArray,
  isJsonObject,
  isMapping,
  isSequence,
  type Json,
  mapParts,
  type Path,
  toPlain,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import type { StoredObject } from "../object.ts";

/** What an object holds, with its marks, as far as that can be told without its schema. */
export function schemalessValue({ attributes = null, sensitivePaths }: StoredObject): Value {
  return sensitivePaths.reduce(withSensitivePath, fromPlain(unwrapped(attributes)));
}

/**
 * A state file wraps an attribute that may have any type with the type that it has. The order of the two keys tells
 * such a wrapper from a map or an object, whose keys are sorted.
 */
function unwrapped(json: Json): Json {
  if (isJsonArray(json)) return json.map(unwrapped);
  if (!isJsonObject(json)) return json;
  if (Object.keys(json).join() === "value,type") return unwrapped(json.value ?? null);
  return Object.fromEntries(Object.entries(json).map(([name, part]) => [name, unwrapped(part)]));
}

/** Where a path cannot be followed, all that it has reached is sensitive. */
function withSensitivePath(value: Value, [step, ...rest]: Path): Value {
  const key = step && (step.kind === "attribute" ? step.name : toPlain(step.key));
  const leadsOn = isMapping(value)
    ? typeof key === "string" && value.entries.has(key)
    : isSequence(value) && typeof key === "number" && key < value.items.length;
  if (!leadsOn) return withMarks(value, ["sensitive"]);
  return mapParts(value, (part, at) => (at === key ? withSensitivePath(part, rest) : part));
}
