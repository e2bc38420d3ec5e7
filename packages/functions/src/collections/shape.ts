import {
  dynamicType,
  isCollectionType,
  isMapping,
  isSequence,
  listValue,
  type Marks,
  NO_MARKS,
  type SequenceValue,
  stringType,
  stringValue,
  type Type,
  tupleValue,
  unionMarks,
  type Value,
} from "@planwalk/values/internal";

export function isSequenceType(type: Type): boolean {
  return type.kind === "list" || type.kind === "set" || type.kind === "tuple";
}

export function mayBecomeSequence(item: Value): boolean {
  return item.kind === "unknown" && (item.type === dynamicType || isSequenceType(item.type));
}

export function elementTypeOf(type: Type): Type {
  return isCollectionType(type) ? type.element : dynamicType;
}

/** Unknown members of a set may turn out to be equal, and then the set shrinks. */
export function hasKnownLength(sequence: SequenceValue): boolean {
  return sequence.kind !== "set" || sequence.isWhollyKnown || sequence.items.length === 1;
}

/** The least and the most elements that a collection, known or not, can end up with. */
export function lengthRange(collection: Value): { readonly min: number; readonly max: number } {
  if (isSequence(collection)) {
    return { min: hasKnownLength(collection) ? collection.items.length : 1, max: collection.items.length };
  }
  if (isMapping(collection)) return { min: collection.entries.size, max: collection.entries.size };
  const { type } = collection;
  if (type.kind === "tuple") return { min: type.elements.length, max: type.elements.length };
  if (type.kind === "object") return { min: type.attributes.size, max: type.attributes.size };
  const refinement = collection.kind === "unknown" ? collection.refinement : {};
  return { min: refinement.minLength ?? 0, max: refinement.maxLength ?? Infinity };
}

/** A tuple if the original is one, and otherwise a list of the same element type. */
export function sequenceLike(original: SequenceValue, items: readonly Value[]): Value {
  return original.kind === "tuple" ? tupleValue(items) : listValue(elementTypeOf(original.type), items);
}

export function stringList(strings: readonly string[]): Value {
  return listValue(
    stringType,
    strings.map((string) => stringValue(string)),
  );
}

/** The marks on the values themselves, leaving out those on their elements. */
export function outerMarks(values: readonly Value[]): Marks {
  return values.reduce((marks, value) => unionMarks(marks, value.marks), NO_MARKS);
}
