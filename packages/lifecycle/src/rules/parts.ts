import {
  isMapping,
  isSequence,
  listValue,
  type MappingValue,
  mapValue,
  objectValue,
  type SequenceValue,
  setValue,
  tupleValue,
  type Value,
  withMarks,
} from "@planwalk/values";

/** A value of the same kind and marks, with other items. */
export function withItems(sequence: SequenceValue, items: readonly Value[]): Value {
  const { type } = sequence;
  if (type.kind === "list") return withMarks(listValue(type.element, items), sequence.marks);
  if (type.kind === "set") return withMarks(setValue(type.element, items), sequence.marks);
  return withMarks(tupleValue(items), sequence.marks);
}

/** A value of the same kind and marks, with other entries. */
export function withEntries(mapping: MappingValue, entries: Iterable<[string, Value]>): Value {
  const { type } = mapping;
  return withMarks(type.kind === "map" ? mapValue(type.element, entries) : objectValue(entries), mapping.marks);
}

export function mapParts(value: Value, change: (part: Value) => Value): Value {
  if (isSequence(value)) return withItems(value, value.items.map(change));
  if (!isMapping(value)) return value;
  return withEntries(
    value,
    Array.from(value.entries, ([key, part]) => [key, change(part)]),
  );
}
