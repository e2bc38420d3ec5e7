import { FunctionError } from "@planwalk/hcl";
import {
  dynamicType,
  isSequence,
  type SequenceValue,
  setType,
  setValue,
  type Type,
  unify,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import { asSequence, converted, sequence } from "../signature/inputs.ts";
import { elementTypeOf } from "./shape.ts";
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
