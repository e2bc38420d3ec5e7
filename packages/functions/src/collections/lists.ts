import { FunctionError } from "@planwalk/hcl";
import {
  compareStrings,
  dynamicType,
  isMapping,
  isSequence,
  listType,
  listValue,
  type MappingValue,
  NO_MARKS,
  numberType,
  type SequenceValue,
  stringType,
  type Type,
  tupleType,
  tupleValue,
  unify,
  unionMarks,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import {
  asBigInteger,
  asIndexed,
  asInteger,
  asSequence,
  asText,
  converted,
  indexed,
  integer,
  MARKED,
  sequence,
  value,
  wrongKind,
} from "../signature/inputs.ts";
import {
  elementTypeOf,
  hasKnownLength,
  isSequenceType,
  lengthRange,
  mayBecomeSequence,
  outerMarks,
  sequenceLike,
} from "./shape.ts";
import { ValueSet } from "./value-set.ts";

const anyList = listType(dynamicType);
const strings = listType(stringType);

function wrapAround(index: Value, length: number): number {
  const position = asInteger(index, 1);
  if (length === 0) throw new FunctionError("an empty list has no element to pick", 0);
  const remainder = Number.isSafeInteger(position)
    ? position % length
    : Number(asBigInteger(index, 1) % BigInt(length));
  return (remainder + length) % length;
}

export const element = define({
  inputs: [indexed("list", MARKED), value("index", {}, numberType)],
  mayBeNull: true,
  returns(list, index) {
    const { type } = list;
    if (type.kind === "list") return type.element;
    if (type.kind !== "tuple") throw wrongKind("a list or tuple", list, 0);
    return index.kind === "unknown" ? dynamicType : (type.elements[wrapAround(index, type.elements.length)] as Type);
  },
  call: (list, index) => withMarks(list.items[wrapAround(index, list.items.length)] as Value, list.marks),
});

function checkBounds(start: number | undefined, end: number | undefined, length: number): void {
  for (const [offset, bound] of [start, end].entries()) {
    if (bound !== undefined && (bound < 0 || bound > length)) {
      throw new FunctionError("the index must lie between zero and the length of the list", offset + 1);
    }
  }
  if (start !== undefined && end !== undefined && start > end) throw new FunctionError("the start is after the end", 1);
}

export const slice = define({
  inputs: [indexed("list", MARKED), integer("start_index"), integer("end_index")],
  returns(list, startIndex, endIndex) {
    const { type } = list;
    if (type.kind !== "list" && type.kind !== "tuple") throw wrongKind("a list or tuple", list, 0);
    const start = startIndex.kind === "unknown" ? undefined : asInteger(startIndex, 1);
    const end = endIndex.kind === "unknown" ? undefined : asInteger(endIndex, 2);
    checkBounds(start, end, list.kind === "unknown" && type.kind === "list" ? Infinity : lengthRange(list).max);
    if (type.kind !== "tuple") return type;
    return start === undefined || end === undefined ? dynamicType : tupleType(type.elements.slice(start, end));
  },
  call(list, start, end) {
    checkBounds(start, end, list.items.length);
    return withMarks(sequenceLike(list, list.items.slice(start, end)), list.marks);
  },
});

export const reverse = define({
  inputs: [sequence("list", MARKED)],
  returns(list) {
    if (!isSequenceType(list.type)) throw wrongKind("a list, set or tuple", list, 0);
    return list.type.kind === "tuple" ? tupleType(list.type.elements.toReversed()) : listType(elementTypeOf(list.type));
  },
  call: (list) => withMarks(sequenceLike(list, list.items.toReversed()), list.marks),
});

/** The type of the concatenation, if every part is a list and their elements have a type in common. */
function commonListType(parts: readonly Value[]): Type | undefined {
  if (parts.some((part) => part.kind === "tuple" || part.type.kind !== "list")) return undefined;
  return unify([...new Set(parts.map((part) => part.type))], { unsafe: true });
}

function concatenatedTupleType(parts: readonly Value[]): Type {
  const elements: (readonly Type[])[] = [];
  for (const [index, part] of parts.entries()) {
    if (part.type.kind === "tuple") elements.push(part.type.elements);
    else if (part.type.kind === "list" && part.kind === "unknown") return dynamicType;
    else elements.push(asIndexed(part, index).items.map(() => elementTypeOf(part.type)));
  }
  return tupleType(elements.flat());
}

export const concat = define({
  inputs: [],
  rest: indexed("seqs", MARKED),
  returns: (parts) => commonListType(parts) ?? concatenatedTupleType(parts),
  call(parts) {
    if (parts.length === 0) throw new FunctionError("give at least one list");
    const type = commonListType(parts);
    const items = parts.flatMap((part, index) => (type ? asSequence(converted(part, type, index), index) : part).items);
    return withMarks(type ? listValue(elementTypeOf(type), items) : tupleValue(items), outerMarks(parts));
  },
});

export const chunklist = define({
  inputs: [sequence("list", MARKED, anyList), value("size", MARKED, numberType)],
  returns: (list) => listType(list.type),
  call(list, sizeValue) {
    const size = asInteger(sizeValue, 1);
    if (size < 0) throw new FunctionError("the size cannot be negative", 1);
    const step = size === 0 ? list.items.length : size;
    const chunks: Value[] = [];
    for (let start = 0; start < list.items.length; start += step) {
      chunks.push(sequenceLike(list, list.items.slice(start, start + step)));
    }
    return withMarks(listValue(list.type, chunks), outerMarks([list, sizeValue]));
  },
});

export const flatten = define({
  inputs: [value("list", MARKED)],
  returns: dynamicType,
  call(list) {
    // Terraform skips its type check for a partly unknown argument, and then walks a map like a list.
    const root = isMapping(list) && !list.isWhollyKnown ? valuesAsTuple(list) : asSequence(list, 0);
    const leaves: Value[] = [];
    let marks = NO_MARKS;
    let isComplete = true;
    const visit = (item: Value): void => {
      const isNested = isSequence(item);
      if (!isNested && (item.kind !== "unknown" || !mayBecomeSequence(item))) return void leaves.push(item);
      marks = unionMarks(marks, item.marks);
      if (isNested && hasKnownLength(item)) item.items.forEach(visit);
      else isComplete = false;
    };
    visit(root);
    return withMarks(isComplete ? tupleValue(leaves) : unknownValue(), marks);
  },
});

function valuesAsTuple(map: MappingValue): Value {
  return withMarks(tupleValue([...map.entries.values()]), map.marks);
}

function filterKnown(list: SequenceValue, keep: (item: Value) => boolean): Value {
  return list.isWhollyKnown ? sequenceLike(list, list.items.filter(keep)) : unknownValue(list.type);
}

export const compact = define({
  inputs: [sequence("list", {}, strings)],
  returns: strings,
  call: (list) => filterKnown(list, (item) => item.kind === "string" && item.value !== ""),
});

export const distinct = define({
  inputs: [sequence("list", {}, anyList)],
  returns: (list) => list.type,
  call(list) {
    const seen = new ValueSet();
    return filterKnown(list, (item) => seen.add(item));
  },
});

export const sort = define({
  inputs: [value("list", { allowUnknown: true }, strings)],
  returns: strings,
  call(list) {
    if (!list.isWhollyKnown) {
      const { min, max } = lengthRange(list);
      return unknownValue(strings, { notNull: true, minLength: min, maxLength: max === Infinity ? undefined : max });
    }
    const { items } = asSequence(list, 0);
    const order = (a: Value, b: Value) => compareStrings(asText(a, 0), asText(b, 0));
    // Sorting looks at no item if there is only one, and null must still be refused.
    for (const item of items.slice(0, 1)) asText(item, 0);
    return listValue(stringType, items.toSorted(order));
  },
});
