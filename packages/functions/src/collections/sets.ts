import { FunctionError } from "@planwalk/hcl";
import {
  dynamicType,
  isSequence,
  listType,
  listValue,
  type SequenceValue,
  setType,
  setValue,
  type Type,
  tupleType,
  tupleValue,
  unify,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values";
import { define } from "../signature/define.ts";
import { asSequence, converted, sequence, value, wrongKind } from "../signature/inputs.ts";
import { elementTypeOf, hasKnownLength, isSequenceType, lengthRange, outerMarks } from "./shape.ts";
import { ValueSet } from "./value-set.ts";

const set = (name: string) => sequence(name, { allowDynamic: true }, setType(dynamicType));

const incompatible = () => new FunctionError("the elements of the sets have no type in common");

function commonSetType(sets: readonly Value[]): Type {
  // An empty literal says nothing about the type of the elements.
  const telling = sets.filter((s) => !(isSequence(s) && s.items.length === 0 && elementTypeOf(s.type) === dynamicType));
  const types = telling.map((s) => elementTypeOf(s.type));
  const element = types.length === 0 ? dynamicType : unify(types, { unsafe: true });
  if (!element) throw incompatible();
  return setType(element);
}

function membersAs(type: Type, sets: readonly SequenceValue[]): (readonly Value[])[] {
  const alike = sets.map((each, index) => asSequence(converted(each, type, index), index));
  // One set without a type lets any others pass for compatible, until they are converted.
  if (new Set(alike.map((each) => each.type)).size > 1) throw incompatible();
  return alike.map((each) => each.items);
}

/** The members of the first set that are in all of the others, or in none of them. */
function filterFirst(sets: readonly SequenceValue[], keep: "shared" | "unshared"): Value {
  const type = commonSetType(sets);
  if (!sets.every((each) => each.isWhollyKnown)) return unknownValue(type);
  const [first = [], ...others] = membersAs(type, sets);
  const lookups = others.map((members) => new ValueSet(members));
  const kept = first.filter((member) => lookups.every((lookup) => lookup.has(member) === (keep === "shared")));
  return setValue(elementTypeOf(type), kept);
}

export const setunion = define({
  inputs: [set("first_set")],
  rest: set("other_sets"),
  returns: (first, others) => commonSetType([first, ...others]),
  call(first, others) {
    const sets = [first, ...others];
    const type = commonSetType(sets);
    return setValue(elementTypeOf(type), membersAs(type, sets).flat());
  },
});

export const setintersection = define({
  inputs: [set("first_set")],
  rest: set("other_sets"),
  returns: (first, others) => commonSetType([first, ...others]),
  call: (first, others) => filterFirst([first, ...others], "shared"),
});

export const setsubtract = define({
  inputs: [set("a"), set("b")],
  returns: (a, b) => commonSetType([a, b]),
  call: (a, b) => filterFirst([a, b], "unshared"),
});

function factorType(factor: Value, index: number): Type {
  const { type } = factor;
  if (!isSequenceType(type)) throw wrongKind("a list, set or tuple", factor, index);
  if (type.kind !== "tuple" || type.elements.length === 0) return elementTypeOf(type);
  const common = unify(type.elements, { unsafe: true });
  if (!common) throw new FunctionError("the elements have no type in common", index);
  return common;
}

/** Terraform bounds the length of an unknown product only while it is small. */
function unknownProduct(type: Type, factors: readonly Value[]): Value {
  let maxLength = 1;
  for (const factor of factors) {
    const max = isSequence(factor) && !hasKnownLength(factor) ? Infinity : lengthRange(factor).max;
    maxLength *= max;
    if (max > 1024 || maxLength > 2048) return unknownValue(type);
  }
  return unknownValue(type, { notNull: true, minLength: Math.min(1, maxLength), maxLength });
}

const MAX_PRODUCT_LENGTH = 10_000_000;

function combinations(factors: readonly SequenceValue[], types: readonly Type[]): Value[] {
  const total = factors.reduce((count, factor) => count * factor.items.length, 1);
  if (total === 0) return [];
  if (total > MAX_PRODUCT_LENGTH) throw new FunctionError("the product would have over ten million elements");
  let rows: Value[][] = [[]];
  for (const [index, factor] of factors.entries()) {
    const items = factor.items.map((item) => converted(item, types[index] as Type, index));
    if (new Set(items.map((item) => item.type)).size > 1)
      throw new FunctionError("the elements have no type in common", index);
    rows = rows.flatMap((row) => items.map((item) => [...row, item]));
  }
  return rows.map((row) => tupleValue(row));
}

export const setproduct = define({
  inputs: [],
  rest: value("sets", { allowUnknown: true, allowMarked: true }),
  returns: dynamicType,
  call(factors) {
    if (factors.length < 2) throw new FunctionError("give at least two collections");
    const types = factors.map(factorType);
    const rowType = tupleType(types);
    const isSet = factors.some((factor) => factor.type.kind === "set");
    const countable = factors.filter(isSequence).filter(hasKnownLength);
    const product =
      countable.length < factors.length
        ? unknownProduct((isSet ? setType : listType)(rowType), factors)
        : (isSet ? setValue : listValue)(rowType, combinations(countable, types));
    return withMarks(product, outerMarks(factors));
  },
});
