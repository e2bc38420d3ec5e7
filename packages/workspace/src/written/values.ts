import { type InstanceAddress, parseInstanceAddress } from "@planwalk/addrs";
import type { Fields } from "@planwalk/states/internal";
import {
  fromPlain,
  isJsonArray,
  isJsonObject,
  isMapping,
  isSequence,
  type Json,
  mapParts,
  objectValue,
  type Path,
  toPlain,
  tupleValue,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";

// Values from JSON without their schemas, which the plain forms do not need.

export function addressIn(fields: Fields, name = "address"): InstanceAddress {
  const parsed = parseInstanceAddress(fields.string(name));
  return parsed.ok ? parsed.value : fields.reject(name, "is not the address of an instance");
}

function partOf(json: Json | undefined, key: string | number): Json | undefined {
  if (isJsonArray(json)) return json[Number(key)];
  return isJsonObject(json) && Object.hasOwn(json, key) ? json[key] : undefined;
}

/** As `show -json` gives a value: with masks beside it, which are true where it is sensitive or unknown. */
export function maskedValue(json: Json | undefined, sensitive: Json | undefined, unknown?: Json): Value {
  if (unknown === true) return unknownValue();
  const at = (key: string | number) => maskedValue(partOf(json, key), partOf(sensitive, key), partOf(unknown, key));
  const names =
    isJsonObject(json) && new Set([...Object.keys(json), ...Object.keys(isJsonObject(unknown) ? unknown : {})]);
  const value = names
    ? objectValue(Array.from(names, (name) => [name, at(name)]))
    : isJsonArray(json)
      ? tupleValue(json.map((_, index) => at(index)))
      : fromPlain(json);
  return withMarks(value, sensitive === true ? ["sensitive"] : []);
}

/**
 * A state file wraps an attribute that may have any type with the type that it has. The order of the two keys tells
 * such a wrapper from a map or an object, whose keys are sorted.
 */
export function unwrapped(json: Json): Json {
  if (isJsonArray(json)) return json.map(unwrapped);
  if (!isJsonObject(json)) return json;
  if (Object.keys(json).join() === "value,type") return unwrapped(json.value ?? null);
  return Object.fromEntries(Object.entries(json).map(([name, part]) => [name, unwrapped(part)]));
}

/** Where a path cannot be followed, all that it has reached is sensitive. */
export function withSensitivePath(value: Value, [step, ...rest]: Path): Value {
  const key = step && (step.kind === "attribute" ? step.name : toPlain(step.key));
  const leadsOn = isMapping(value)
    ? typeof key === "string" && value.entries.has(key)
    : isSequence(value) && typeof key === "number" && key < value.items.length;
  if (!leadsOn) return withMarks(value, ["sensitive"]);
  return mapParts(value, (part, at) => (at === key ? withSensitivePath(part, rest) : part));
}
