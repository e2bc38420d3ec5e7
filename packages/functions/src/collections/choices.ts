import { FunctionError } from "@planwalk/hcl";
import {
  boolType,
  boolValue,
  convert,
  dynamicType,
  isSequence,
  listType,
  nullValue,
  type Type,
  unify,
  unknownValue,
  type Value,
} from "@planwalk/values/internal";
import { define } from "../signature/define.ts";
import { NULL_OR_UNKNOWN, sequence, value, wrongKind } from "../signature/inputs.ts";
import { elementTypeOf, hasKnownLength, isSequenceType } from "./shape.ts";

export const coalesce = define({
  inputs: [],
  rest: value("vals", NULL_OR_UNKNOWN),
  returns: dynamicType,
  call(candidates) {
    if (candidates.length === 0) throw new FunctionError("give at least one value");
    const type = unify(
      candidates.map((candidate) => candidate.type),
      { unsafe: true },
    );
    if (!type) throw new FunctionError("the arguments have no type in common");
    for (const given of candidates) {
      const conversion = convert(given, type);
      // Terraform passes over what fails to convert, as it does over null.
      if (!conversion.ok) continue;
      const candidate = conversion.value;
      if (candidate.kind === "unknown") return unknownValue(type);
      const isBlank = type.kind === "string" && candidate.kind === "string" && candidate.value === "";
      if (candidate.kind !== "null" && !isBlank) return candidate;
    }
    throw new FunctionError("every argument is null or an empty string");
  },
});

export const coalescelist = define({
  inputs: [],
  rest: value("vals", NULL_OR_UNKNOWN),
  returns: dynamicType,
  call(candidates) {
    for (const [index, candidate] of candidates.entries()) {
      if (candidate.kind === "unknown") break;
      const kind = candidate.kind === "null" ? candidate.type.kind : candidate.kind;
      if (kind !== "list" && kind !== "tuple") throw wrongKind("a list or tuple", candidate, index);
    }
    const first = candidates.find((list) => list.kind === "unknown" || (isSequence(list) && list.items.length > 0));
    if (!first) throw new FunctionError("no argument is a list with elements");
    return first.kind === "unknown" ? unknownValue() : first;
  },
});

function tooMany(): FunctionError {
  return new FunctionError("expected at most one element", 0);
}

function soleElementType(list: Value): Type {
  const { type } = list;
  if (!isSequenceType(type)) throw wrongKind("a list, set or tuple", list, 0);
  if (type.kind !== "tuple") return elementTypeOf(type);
  if (type.elements.length > 1) throw tooMany();
  return type.elements[0] ?? dynamicType;
}

export const one = define({
  inputs: [sequence("list")],
  mayBeNull: true,
  returns: soleElementType,
  call(list) {
    if (!hasKnownLength(list)) return unknownValue(soleElementType(list));
    if (list.items.length > 1) throw tooMany();
    return list.items[0] ?? nullValue(soleElementType(list));
  },
});

const conditions = sequence("list", {}, listType(boolType));
const isTrue = (item: Value) => item.kind === "bool" && item.value;

export const alltrue = define({
  inputs: [conditions],
  returns: boolType,
  call(list) {
    const doubt = list.items.find((item) => !isTrue(item));
    return doubt?.kind === "unknown" ? unknownValue(boolType) : boolValue(doubt === undefined);
  },
});

export const anytrue = define({
  inputs: [conditions],
  returns: boolType,
  call(list) {
    if (list.items.some(isTrue)) return boolValue(true);
    return list.isWhollyKnown ? boolValue(false) : unknownValue(boolType);
  },
});
