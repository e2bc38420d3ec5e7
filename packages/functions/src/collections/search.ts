import { FunctionError } from "@planwalk/hcl";
import {
  boolType,
  boolValue,
  dynamicType,
  equals,
  graphemeCount,
  integerValue,
  listType,
  Numbers,
  numberType,
  type SequenceValue,
  type Type,
  unify,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import { asSequence, converted, indexed, sequence, value, wrongKind } from "../signature/inputs.ts";
import { lengthRange, sequenceLike } from "./shape.ts";
import { ValueSet } from "./value-set.ts";

function unknownLength(min: number, max?: number): Value {
  const most = max === Infinity ? Numbers.fromBigInt(2n ** 63n - 1n) : max;
  return unknownValue(numberType, {
    notNull: true,
    min: { value: min, inclusive: true },
    max: most === undefined ? undefined : { value: most, inclusive: true },
  });
}

function lengthOf(subject: Value): Value {
  if (subject.kind === "string") return integerValue(graphemeCount(subject.value));
  const kind = subject.kind === "unknown" ? subject.type.kind : subject.kind;
  if (kind === "number" || kind === "bool") throw wrongKind("a string or a collection", subject, 0);
  if (kind === "dynamic") return unknownValue(numberType);
  if (subject.kind === "unknown" && kind === "string") {
    return unknownLength(graphemeCount(subject.refinement.prefix ?? ""));
  }
  const { min, max } = lengthRange(subject);
  return min === max ? integerValue(min) : unknownLength(min, max);
}

export const length = define({
  inputs: [value("value", { allowUnknown: true, allowDynamic: true, allowMarked: true })],
  returns: numberType,
  call: (subject) => withMarks(lengthOf(subject), subject.marks),
});

const WORTH_INDEXING = 16;
const indexes = new WeakMap<readonly Value[], ValueSet>();

/** `contains` is mostly called in a loop over one list, so a long list is indexed once. */
function indexOf({ items }: SequenceValue): ValueSet {
  const found = indexes.get(items) ?? new ValueSet(items);
  indexes.set(items, found);
  return found;
}

export const contains = define({
  inputs: [sequence("list"), value("value")],
  returns: boolType,
  call(list, wanted) {
    if (list.items.length >= WORTH_INDEXING && list.isWhollyKnown && wanted.isWhollyKnown) {
      return boolValue(indexOf(list).has(wanted));
    }
    let isUndecided = false;
    for (const item of list.items) {
      const same = equals(wanted, item);
      if (same.kind !== "bool") isUndecided = true;
      else if (same.value) return same;
    }
    return isUndecided ? unknownValue(boolType) : boolValue(false);
  },
});

export const index = define({
  inputs: [indexed("list"), value("value")],
  returns: numberType,
  call(list, wanted) {
    for (const [position, item] of list.items.entries()) {
      const same = equals(item, wanted);
      if (same.kind !== "bool") return unknownValue(numberType);
      if (same.value) return integerValue(position);
    }
    throw new FunctionError("the list does not hold this value", 1);
  },
});

function commonKeyType(keys: Value, searched: Value): Type {
  const type = unify([keys.type, searched.type], { unsafe: true });
  if (!type) throw new FunctionError("the keys and the search set have no type in common", 2);
  return type;
}

const anyList = listType(dynamicType);

export const matchkeys = define({
  inputs: [sequence("values", {}, anyList), sequence("keys", {}, anyList), sequence("searchset", {}, anyList)],
  returns(values, keys, searched) {
    commonKeyType(keys, searched);
    return values.type;
  },
  call(values, keys, searched) {
    const type = commonKeyType(keys, searched);
    if (values.items.length !== keys.items.length) throw new FunctionError("give exactly one key for each value", 1);
    if (searched.items.length === 0) return sequenceLike(values, []);
    if (!values.isWhollyKnown || !keys.isWhollyKnown) return unknownValue(values.type);

    const wanted = asSequence(converted(searched, type, 2), 2).items;
    const keyItems = asSequence(converted(keys, type, 1), 1).items;
    const matches = searched.isWhollyKnown ? matchKnown(keyItems, wanted) : matchPartlyKnown(keyItems, wanted);
    return sequenceLike(
      values,
      values.items.filter((_, position) => matches[position]),
    );
  },
});

function matchKnown(keys: readonly Value[], wanted: readonly Value[]): boolean[] {
  const set = new ValueSet(wanted);
  return keys.map((key) => set.has(key));
}

/** Terraform matches nothing at all once a comparison is undecided. */
function matchPartlyKnown(keys: readonly Value[], wanted: readonly Value[]): boolean[] {
  const isPossible = (same: Value) => same.kind !== "bool" || same.value;
  const verdicts = keys.map((key) => wanted.map((candidate) => equals(key, candidate)).find(isPossible));
  return verdicts.some((same) => same?.kind === "unknown") ? [] : verdicts.map((same) => same !== undefined);
}
