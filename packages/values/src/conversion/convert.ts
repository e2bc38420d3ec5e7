import { tupleValue } from "../model/collections.ts";
import { withMarks } from "../model/marking.ts";
import { typeIfKnown } from "../model/node.ts";
import { boolValue, nullValue, numberValue, stringValue } from "../model/primitives.ts";
import { unknownValue } from "../model/unknown.ts";
import { isMapping, isSequence, type MappingValue, type SequenceValue, type Value } from "../model/value.ts";
import { isPastLimit, parse } from "../numbers/parse.ts";
import { toText } from "../numbers/print.ts";
import { describeType } from "../types/print.ts";
import {
  type CollectionType,
  dynamicType,
  hasDynamic,
  isCollectionType,
  type ObjectType,
  type Type,
  withoutOptional,
} from "../types/type.ts";
import { decided, retyped } from "./absent.ts";
import { canConvert, elementTypeFor } from "./convertible.ts";
import { buildEntries, buildItems, buildObject, mapOf, sequenceOf } from "./parts.ts";
import { attempt, type Conversion, concealed, refuse, refuseKind, refuseSize } from "./refusal.ts";
import { unify } from "./unify.ts";

const UNSAFE = { unsafe: true };
const NO_COMMON_TYPE = "the elements have no type in common";

/** Converts as the language does for an argument or a variable. Marks stay where they are. */
export function convert(value: Value, wanted: Type): Conversion {
  return fits(value, wanted) ? { ok: true, value } : attempt(() => converted(value, wanted));
}

/** Kinds are compared first, so that a tuple on its way to a list never works out its own type. */
function fits(value: Value, wanted: Type): boolean {
  if (wanted === dynamicType || typeIfKnown(value) === wanted) return true;
  const mayFit = value.kind === wanted.kind || value.kind === "null" || value.kind === "unknown";
  return mayFit && value.type === withoutOptional(wanted);
}

function converted(value: Value, wanted: Type): Value {
  if (fits(value, wanted)) return value;
  if (value.marks.length === 0) return convertContent(value, wanted);
  try {
    return withMarks(convertContent(value, wanted), value.marks);
  } catch (thrown) {
    throw concealed(thrown, value.marks);
  }
}

function mismatch(value: Value, wanted: Type): never {
  const isStructure = value.kind === "tuple" || value.kind === "object";
  return refuseKind(wanted, isStructure ? value.kind : describeType(value.type));
}

function convertContent(value: Value, wanted: Type): Value {
  // These may hold nothing that would show a mismatch, so their types are judged.
  if (
    value.kind === "null" ||
    value.kind === "unknown" ||
    value.kind === "list" ||
    value.kind === "set" ||
    value.kind === "map"
  ) {
    if (!canConvert(value.type, wanted, UNSAFE)) return explainMismatch(value, wanted);
    if (value.kind === "null" || value.kind === "unknown") return retyped(value, wanted);
  }
  return convertKnown(value, wanted);
}

/** An element that fails says more than two type names do. */
function explainMismatch(value: Value, wanted: Type): never {
  if (isSequence(value) || isMapping(value)) convertKnown(value, wanted);
  return mismatch(value, wanted);
}

function convertKnown(value: Value, wanted: Type): Value {
  switch (wanted.kind) {
    case "dynamic":
      return value;
    case "string":
      if (value.kind === "number") return stringValue(toText(value.value));
      return value.kind === "bool" ? stringValue(String(value.value)) : mismatch(value, wanted);
    case "number":
      return value.kind === "string" ? numberFromText(value.value) : mismatch(value, wanted);
    case "bool":
      return value.kind === "string" ? boolFromText(value.value) : mismatch(value, wanted);
    case "list":
    case "set":
      return isSequence(value) ? toSequence(value, wanted) : mismatch(value, wanted);
    case "map":
      return isMapping(value) ? toMap(value, wanted) : mismatch(value, wanted);
    case "object":
      return isMapping(value) ? toObject(value, wanted) : mismatch(value, wanted);
    case "tuple":
      if (value.kind !== "tuple") return mismatch(value, wanted);
      if (value.items.length !== wanted.elements.length) refuse(`expected a tuple of length ${wanted.elements.length}`);
      return tupleValue(
        buildItems(value.items, (item, index) => converted(item, wanted.elements[index] ?? dynamicType)),
      );
  }
}

function numberFromText(text: string): Value {
  const number = parse(text);
  if (number !== undefined) return numberValue(number);
  if (isPastLimit(text)) refuseSize('the number is past the limit "numberBits"');
  return refuse("expected a number, found a string that does not spell one");
}

export function boolFromText(text: string): Value {
  if (text === "true" || text === "1") return boolValue(true);
  if (text === "false" || text === "0") return boolValue(false);
  return refuse('expected a bool, found a string other than "true" and "false"');
}

function typesOf(values: Iterable<Value>): Type[] {
  return Array.from(values, (value) => value.type);
}

function targetElement(source: Value, parts: Iterable<Value>, wanted: CollectionType): Type {
  if (wanted.element !== dynamicType) return wanted.element;
  if (source.kind !== "tuple" && source.kind !== "object" && isCollectionType(source.type)) return source.type.element;
  return elementTypeFor(typesOf(parts), wanted, UNSAFE) ?? refuse(NO_COMMON_TYPE);
}

/** Where all elements have one decided type, none needs converting. */
function sharedElementType(sequence: SequenceValue): Type | undefined {
  const type = sequence.items[0]?.type;
  return type && !hasDynamic(type) && sequence.items.every((item) => item.type === type) ? type : undefined;
}

function toSequence(value: SequenceValue, wanted: CollectionType & { kind: "list" | "set" }): Value {
  if (value.kind === "set" && wanted.kind === "list" && !value.isWhollyKnown && value.items.length > 1) {
    // Neither the order nor the number of the members is settled.
    return unknownValue(decided(wanted, value.type));
  }
  const shared = wanted.element === dynamicType ? sharedElementType(value) : undefined;
  if (shared) return sequenceOf(wanted.kind, shared, value.items);
  const element = targetElement(value, value.items, wanted);
  let items = buildItems(value.items, (item) => converted(item, element));
  if (value.kind === "tuple" && wanted.kind === "list" && hasDynamic(element) && items.length > 1) {
    const common = unify(typesOf(items), UNSAFE) ?? refuse(NO_COMMON_TYPE);
    items = buildItems(items, (item) => converted(item, common));
  }
  return sequenceOf(wanted.kind, element, items);
}

function toMap(value: MappingValue, wanted: CollectionType): Value {
  const element = targetElement(value, value.entries.values(), wanted);
  let entries = buildEntries(value.entries, (part) => converted(part, element));
  if ((isCollectionType(element) || element.kind === "object") && hasDynamic(element) && entries.size > 1) {
    const common = unify(typesOf(entries.values()), { unsafe: value.kind === "object" }) ?? refuse(NO_COMMON_TYPE);
    entries = buildEntries(entries, (part) => converted(part, common));
  }
  return mapOf(element, entries);
}

/** Attributes that the type does not name are dropped. */
function toObject({ entries }: MappingValue, wanted: ObjectType): Value {
  for (const name of wanted.attributes.keys()) {
    if (!entries.has(name) && !wanted.optional.has(name)) refuse(`the attribute "${name}" is missing`);
  }
  return buildObject(wanted, (name, type) => {
    const part = entries.get(name);
    return part ? converted(part, type) : nullValue(type);
  });
}
