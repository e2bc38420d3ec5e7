import { isJsonObject, type Json, type Type } from "@planwalk/values/internal";

/**
 * A provider may drop an attribute without raising its schema's version, and then cannot read what is stored for it.
 * Returns the same JSON when there is nothing to drop.
 */
export function withoutRemovedAttributes(json: Json, type: Type): Json {
  return hasRemovedAttributes(json, type) ? pruned(json, type) : json;
}

function typeOfPart(type: Type, name: string): Type | undefined {
  return type.kind === "object" ? type.attributes.get(name) : type.kind === "map" ? type.element : undefined;
}

function hasRemovedAttributes(json: Json, type: Type): boolean {
  if (type.kind === "list" || type.kind === "set") {
    return Array.isArray(json) && json.some((item) => hasRemovedAttributes(item, type.element));
  }
  if ((type.kind !== "object" && type.kind !== "map") || !isJsonObject(json)) return false;
  for (const name in json) {
    const partType = typeOfPart(type, name);
    if (!partType || hasRemovedAttributes(json[name] ?? null, partType)) return true;
  }
  return false;
}

function pruned(json: Json, type: Type): Json {
  if ((type.kind === "list" || type.kind === "set") && Array.isArray(json)) {
    return json.map((item) => pruned(item, type.element));
  }
  if ((type.kind !== "object" && type.kind !== "map") || !isJsonObject(json)) return json;
  const kept = Object.entries(json).flatMap(([name, part]) => {
    const partType = typeOfPart(type, name);
    return partType ? [[name, pruned(part ?? null, partType)] as const] : [];
  });
  return Object.fromEntries(kept);
}
