import { isMapping, isSequence, type Json, type Value, valueToJson } from "@planwalk/values/internal";

/** The entries as a JSON object, without those that `convert` gives as `omitted`. */
function objectOf(entries: ReadonlyMap<string, Value>, convert: (value: Value) => Json | undefined, omitted?: false) {
  const object: Record<string, Json> = {};
  for (const [name, entry] of entries) {
    const value = convert(entry);
    if (value === undefined || value === omitted) continue;
    if (name !== "__proto__") object[name] = value;
    else Object.defineProperty(object, name, { value, enumerable: true, writable: true, configurable: true });
  }
  return object;
}

/** Plain JSON without types. An unknown is left out, or is null where leaving it out would shift the others. */
export function knownPart(value: Value): Json | undefined {
  switch (value.kind) {
    case "unknown":
      return undefined;
    case "null":
      return null;
    case "string":
    case "bool":
      return value.value;
    case "number":
      return valueToJson(value, undefined, "text");
    case "list":
    case "set":
    case "tuple":
      return value.items.map((item) => knownPart(item) ?? null);
    case "map":
    case "object":
      return objectOf(value.entries, knownPart);
  }
}

/** The shape of the value, with `true` wherever it is unknown. */
export function unknownMask(value: Value): Json {
  if (isSequence(value)) return value.items.map(unknownMask);
  if (isMapping(value)) return objectOf(value.entries, unknownMask, false);
  return value.kind === "unknown";
}

/** The shape of the value, with `true` wherever it is marked sensitive. */
export function sensitiveMask(value: Value): Json {
  if (value.marks.includes("sensitive")) return true;
  if (isSequence(value)) return value.items.map(sensitiveMask);
  if (isMapping(value)) return objectOf(value.entries, sensitiveMask, false);
  if (value.kind !== "unknown") return false;
  const { kind } = value.type;
  if (kind === "list" || kind === "set" || kind === "tuple") return [];
  return kind === "map" || kind === "object" ? {} : false;
}
