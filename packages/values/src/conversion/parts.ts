import { listValue, mapValue, objectOfType, setValue } from "../model/collections.ts";
import { attributeStep, indexStep } from "../model/path.ts";
import type { Value } from "../model/value.ts";
import { dynamicType, hasDynamic, type Type } from "../types/type.ts";
import { refuse, within } from "./refusal.ts";

// Converters and decoders build containers through these, which say where a refusal arose.

export function buildItems<T>(sources: readonly T[], build: (source: T, index: number) => Value): Value[] {
  const items: Value[] = [];
  try {
    for (const source of sources) items.push(build(source, items.length));
  } catch (thrown) {
    throw within(thrown, indexStep(items.length));
  }
  return items;
}

export function buildEntries<T>(
  sources: Iterable<readonly [string, T]>,
  build: (source: T) => Value,
): Map<string, Value> {
  const entries = new Map<string, Value>();
  for (const [key, source] of sources) {
    try {
      entries.set(key, build(source));
    } catch (thrown) {
      throw within(thrown, indexStep(key));
    }
  }
  return entries;
}

export function buildObject(type: Type, build: (name: string, type: Type) => Value): Value {
  return objectOfType(type, (name, partType) => {
    try {
      return build(name, partType);
    } catch (thrown) {
      throw within(thrown, attributeStep(name));
    }
  });
}

/** Where the wanted element type leaves a choice, the elements make it, and they must agree. */
function agreedType(wanted: Type, elements: Iterable<Value>): Type {
  if (!hasDynamic(wanted)) return wanted;
  let agreed: Type | undefined;
  for (const { type } of elements) {
    if (type === dynamicType) continue;
    if (agreed && agreed !== type) refuse("the elements do not all have one type");
    agreed = type;
  }
  return agreed ?? wanted;
}

export function sequenceOf(kind: "list" | "set", element: Type, items: readonly Value[]): Value {
  return (kind === "list" ? listValue : setValue)(agreedType(element, items), items);
}

export function mapOf(element: Type, entries: ReadonlyMap<string, Value>): Value {
  return mapValue(agreedType(element, entries.values()), entries);
}
