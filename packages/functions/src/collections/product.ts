import { FunctionError, type LanguageFunction, type Limits, pastLimit, RefusalError } from "@planwalk/hcl/internal";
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
} from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import { converted, value, wrongKind } from "../signature/inputs.ts";
import { elementTypeOf, hasKnownLength, isSequenceType, lengthRange, outerMarks } from "./shape.ts";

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

function combinations(factors: readonly SequenceValue[], types: readonly Type[], limits: Limits): Value[] {
  const total = factors.reduce((count, factor) => count * factor.items.length, 1);
  if (total === 0) return [];
  if (total * (factors.length + 1) > limits.valueSize)
    throw new RefusalError(`the product would have too many elements: ${pastLimit(limits, "valueSize")}`);
  let rows: Value[][] = [[]];
  for (const [index, factor] of factors.entries()) {
    const items = factor.items.map((item) => converted(item, types[index] as Type, index));
    if (new Set(items.map((item) => item.type)).size > 1)
      throw new FunctionError("the elements have no type in common", index);
    rows = rows.flatMap((row) => items.map((item) => row.toSpliced(index, 0, item)));
  }
  return rows.map(tupleValue);
}

export function setProductFunction(limits: Limits): LanguageFunction {
  return define({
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
          : (isSet ? setValue : listValue)(rowType, combinations(countable, types, limits));
      return withMarks(product, outerMarks(factors));
    },
  });
}
