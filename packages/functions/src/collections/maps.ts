import { FunctionError } from "@planwalk/hcl";
import {
  dynamicType,
  isMapping,
  isSequence,
  listType,
  listValue,
  mapType,
  mapValue,
  objectType,
  objectValue,
  stringType,
  stringValue,
  type Type,
  tupleType,
  tupleValue,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import {
  ANYTHING,
  asMapping,
  asSequence,
  asText,
  converted,
  indexed,
  MARKED,
  mapping,
  sequence,
  UNKNOWN_OR_MARKED,
  value,
  wrongKind,
} from "../signature/inputs.ts";
import { elementTypeOf, outerMarks, stringList } from "./shape.ts";

const strings = listType(stringType);

const WORTH_REMEMBERING = 16;

/** `keys(m)[count.index]` is a common idiom, and would take quadratic time if a large map were listed anew each time. */
function remembered(list: (map: Value) => Value): (map: Value) => Value {
  const results = new WeakMap<Value, Value>();
  return (map) => {
    const result = results.get(map) ?? withMarks(list(map), map.marks);
    if (isMapping(map) && map.entries.size >= WORTH_REMEMBERING) results.set(map, result);
    return result;
  };
}

function keysOf(map: Value): Value {
  const nameTuple = (names: Iterable<string>) => tupleValue(Array.from(names, (name) => stringValue(name)));
  if (map.kind === "object") return nameTuple(map.entries.keys());
  if (map.kind === "map") return stringList([...map.entries.keys()]);
  if (map.type.kind === "object") return nameTuple(map.type.attributes.keys());
  if (map.type.kind === "map") return unknownValue(strings);
  throw wrongKind("a map or object", map, 0);
}

export const keys = define({
  inputs: [value("inputMap", UNKNOWN_OR_MARKED)],
  returns: dynamicType,
  call: remembered(keysOf),
});

function valuesOf(map: Value): Value {
  const items = [...asMapping(map, 0).entries.values()];
  return map.kind === "map" ? listValue(elementTypeOf(map.type), items) : tupleValue(items);
}

export const values = define({
  inputs: [mapping("mapping", MARKED)],
  returns(map) {
    if (map.type.kind === "map") return listType(map.type.element);
    if (map.type.kind === "object") return tupleType([...map.type.attributes.values()]);
    throw wrongKind("a map or object", map, 0);
  },
  call: remembered(valuesOf),
});

function missingKey(map: Value, key: Value): never {
  // Terraform points at an object, whose type lacks the key, but at the whole call for a map.
  const culprit = map.type.kind === "object" ? 0 : undefined;
  throw new FunctionError(`the key "${asText(key, 1)}" is not there, and no default is given`, culprit);
}

function lookUp(map: Value, key: Value, given: Value | undefined): Value {
  const kind = map.kind === "unknown" ? map.type.kind : map.kind;
  if (kind !== "map" && kind !== "object") throw wrongKind("a map or object", map, 0);
  // A map's default must suit its elements even when it is not needed.
  const fallback = given && kind === "map" ? converted(given, elementTypeOf(map.type), 2) : given;

  if (isMapping(map) && key.kind === "string") return map.entries.get(key.value) ?? fallback ?? missingKey(map, key);
  if (map.type.kind !== "object" || key.kind !== "string") return unknownValue(elementTypeOf(map.type));
  return unknownValue(map.type.attributes.get(key.value) ?? fallback?.type ?? missingKey(map, key));
}

export const lookup = define({
  inputs: [value("inputMap", UNKNOWN_OR_MARKED), value("key", UNKNOWN_OR_MARKED, stringType)],
  rest: value("default", ANYTHING),
  mayBeNull: true,
  returns: dynamicType,
  call(map, key, defaults) {
    if (defaults.length > 1) throw new FunctionError("give at most one default", 3);
    return withMarks(lookUp(map, key, defaults[0]), outerMarks([map, key]));
  },
});

const isUntyped = (part: Value) => (part.kind === "null" || part.kind === "unknown") && part.type === dynamicType;

/** Terraform stops checking the arguments of `merge` at the first one that has no type. */
function checkMergeable(parts: readonly Value[]): void {
  const index = parts.findIndex((part) => !isMapping(part) && part.type.kind !== "map" && part.type.kind !== "object");
  const odd = parts[index];
  if (odd && !isUntyped(odd)) throw wrongKind("a map or object", odd, index);
}

function entriesToMerge(part: Value, index: number): ReadonlyMap<string, Value> {
  if (part.kind === "null" || (isSequence(part) && part.items.length === 0)) return new Map();
  if (part.kind === "set") return new Map(part.items.map((item) => [asText(item, index), item]));
  return asMapping(part, index).entries;
}

function sharedType(parts: readonly Value[]): Type | undefined {
  const type = parts[0]?.type;
  return parts.every((part) => part.type === type) ? type : undefined;
}

function mergedType(parts: readonly Value[]): Type {
  checkMergeable(parts);
  if (parts.some(isUntyped)) return dynamicType;
  const shared = sharedType(parts);
  if (shared) return shared;
  const attributes = new Map<string, Type>();
  for (const part of parts) {
    if (part.kind === "null") continue;
    if (part.type.kind === "object") for (const [name, type] of part.type.attributes) attributes.set(name, type);
    else if (isMapping(part)) for (const name of part.entries.keys()) attributes.set(name, elementTypeOf(part.type));
    else return dynamicType;
  }
  return objectType(attributes);
}

export const merge = define({
  inputs: [],
  rest: value("maps", { allowNull: true, allowDynamic: true, allowMarked: true }),
  returns: mergedType,
  call(parts) {
    checkMergeable(parts);
    const entries = new Map<string, Value>();
    const add = (entry: Value, name: string) => void entries.set(name, entry);
    parts.forEach((part, index) => void entriesToMerge(part, index).forEach(add));
    const type = parts.some((part) => part.kind === "object") ? undefined : sharedType(parts);
    // Only null objects of one type get here, and Terraform refuses those.
    if (type?.kind === "object" && type.attributes.size > 0) throw new FunctionError("every object to merge is null");
    const merged = type?.kind === "map" ? mapValue(type.element, entries) : objectValue(entries);
    return withMarks(merged, outerMarks(parts.filter((part) => part.kind !== "null")));
  },
});

function zip<T>(names: Value, items: readonly T[]): Map<string, T> {
  const { items: keyItems } = asSequence(names, 0);
  if (keyItems.length !== items.length) {
    throw new FunctionError(`there are ${keyItems.length} keys but ${items.length} values`);
  }
  return new Map(keyItems.map((key, position) => [asText(key, 0), items[position] as T]));
}

function zippedType(names: Value, items: Value): Type {
  if (items.type.kind === "list") return mapType(items.type.element);
  if (items.type.kind !== "tuple") throw wrongKind("a list or tuple", items, 1);
  return names.isWhollyKnown ? objectType(zip(names, items.type.elements)) : dynamicType;
}

export const zipmap = define({
  inputs: [sequence("keys", MARKED, strings), indexed("values", MARKED)],
  returns: zippedType,
  call(names, items) {
    if (!names.isWhollyKnown) return withMarks(unknownValue(zippedType(names, items)), outerMarks([names, items]));
    const entries = zip(names, items.items);
    const zipped = items.kind === "list" ? mapValue(elementTypeOf(items.type), entries) : objectValue(entries);
    return withMarks(withMarks(zipped, names.deepMarks), items.marks);
  },
});

export const transpose = define({
  inputs: [mapping("values", {}, mapType(strings))],
  returns: mapType(strings),
  call(map) {
    if (!map.isWhollyKnown) return unknownValue(mapType(strings));
    const owners = new Map<string, string[]>();
    for (const [owner, list] of map.entries) {
      for (const item of asSequence(list, 0).items) {
        const name = asText(item, 0);
        const group = owners.get(name);
        if (group) group.push(owner);
        else owners.set(name, [owner]);
      }
    }
    return mapValue(
      strings,
      Array.from(owners, ([name, group]) => [name, stringList(group)]),
    );
  },
});
