import { distinctInSetOrder } from "../compare/set-order.ts";
import { sortedByKey } from "../text/order.ts";
import { normalized } from "../text/unicode.ts";
import { dynamicType, listType, mapType, setType, type Type, withoutOptional } from "../types/type.ts";
import { NO_MARKS, unionMarks } from "./mark.ts";
import { withMarks, withoutMarksDeep } from "./marking.ts";
import { container, typeIfKnown } from "./node.ts";
import { nullValue } from "./primitives.ts";
import { unknownValue } from "./unknown.ts";
import type { MappingValue, SequenceValue, Value } from "./value.ts";

type Entries = Iterable<readonly [string, Value]>;

function isUntyped(value: Value): boolean {
  return (value.kind === "null" || value.kind === "unknown") && value.type === dynamicType;
}

/** A null or an unknown of no particular type takes that of the collection that it joins. */
function adopted(value: Value, type: Type): Value {
  if (!isUntyped(value)) return value;
  return withMarks(value.kind === "null" ? nullValue(type) : unknownValue(type), value.marks);
}

function adoptedItems(items: readonly Value[], type: Type): readonly Value[] {
  return items.some(isUntyped) ? items.map((item) => adopted(item, type)) : items;
}

function ordered(entries: Entries): ReadonlyMap<string, Value> {
  const map: ReadonlyMap<string, Value> = entries instanceof Map ? entries : new Map(entries);
  const keys = [...map.keys()];
  if (keys.every(isNormalized)) return keys.length < 2 ? map : sortedByKey(map);
  return sortedByKey(Array.from(map, ([name, value]) => [normalized(name), value]));
}

function isNormalized(key: string): boolean {
  return normalized(key) === key;
}

/** The items must have the element type already. The array is taken over, here as in all that follow. */
export function listValue(elementType: Type, items: readonly Value[]): SequenceValue {
  return container("list", adoptedItems(items, elementType), listType(withoutOptional(elementType)));
}

/** Drops repeats and sorts. A member has no address but its own value, so its marks move to the set. */
export function setValue(elementType: Type, items: readonly Value[]): SequenceValue {
  const marks = items.reduce((all, item) => unionMarks(all, item.deepMarks), NO_MARKS);
  const bare = marks.length === 0 ? items : items.map((item) => withoutMarksDeep(item));
  const members = distinctInSetOrder(adoptedItems(bare, elementType));
  return container("set", members, setType(withoutOptional(elementType)), marks);
}

export function tupleValue(items: readonly Value[]): SequenceValue {
  return container("tuple", items, undefined);
}

export function mapValue(elementType: Type, entries: Entries): MappingValue {
  let map = ordered(entries);
  for (const value of map.values()) {
    if (!isUntyped(value)) continue;
    map = new Map(Array.from(map, ([key, element]) => [key, adopted(element, elementType)]));
    break;
  }
  return container("map", map, mapType(withoutOptional(elementType)));
}

export function objectValue(entries: Entries): MappingValue {
  return container("object", ordered(entries), undefined);
}

/** The fast way to make many objects with the same names. Values come in the order of `names`; of repeats the last wins. */
export function objectMaker(names: readonly string[]): (values: readonly Value[]) => MappingValue {
  const positions = sortedByKey(names.map((name, position) => [normalized(name), position]));
  const sorted = [...positions.keys()];
  const sources = [...positions.values()];
  const hasRepeats = sorted.length < names.length;
  return (values) => {
    if (values.length !== names.length) throw new RangeError("An object needs one value for each of its names.");
    const entries = new Map<string, Value>();
    for (let at = 0; at < sorted.length; at++)
      entries.set(sorted[at] as string, values[sources[at] as number] as Value);
    return container("object", entries, undefined, NO_MARKS, hasRepeats ? undefined : values);
  };
}

/** The fast way to make many objects of one type: `attribute` is asked for each of the type's attributes. */
export function objectOfType(type: Type, attribute: (name: string, type: Type) => Value): MappingValue {
  if (type.kind !== "object") throw new TypeError(`An object cannot be made from a ${type.kind} type.`);
  const entries = new Map<string, Value>();
  let isExact = true;
  type.attributes.forEach((partType, name) => {
    const value = attribute(name, partType);
    entries.set(name, value);
    isExact &&= typeIfKnown(value) === withoutOptional(partType);
  });
  return container("object", entries, isExact ? withoutOptional(type) : undefined);
}
