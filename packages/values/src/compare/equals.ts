import { unionMarks } from "../model/mark.ts";
import { withMarks } from "../model/marking.ts";
import { boolValue } from "../model/primitives.ts";
import { unknownValue } from "../model/unknown.ts";
import { type Bound, isMapping, isSequence, type Refinement, type UnknownValue, type Value } from "../model/value.ts";
import { compare } from "../numbers/arithmetic.ts";
import type { Num } from "../numbers/float.ts";
import { conforms } from "../types/conformance.ts";
import { boolType, hasDynamic } from "../types/type.ts";
import { identical } from "./identical.ts";

/** `undefined` stands for "not known yet". */
type Verdict = boolean | undefined;

const UNDECIDED = unknownValue(boolType, { notNull: true });

/** The `==` operator. Nothing is converted, and all nulls are equal. */
export function equals(a: Value, b: Value): Value {
  const verdict = judge(a, b);
  const result = verdict === undefined ? UNDECIDED : boolValue(verdict);
  return withMarks(result, unionMarks(a.deepMarks, b.deepMarks));
}

function judge(a: Value, b: Value): Verdict {
  if (a.kind === "unknown") return b.kind === "unknown" || mightBecome(a, b) ? undefined : false;
  if (b.kind === "unknown") return mightBecome(b, a) ? undefined : false;
  if (a.kind === "null" || b.kind === "null") return a.kind === b.kind;
  if (a.isWhollyKnown && b.isWhollyKnown) return identical(a, b);
  if (hasUndecidedType(a) || hasUndecidedType(b)) {
    return conforms(a.type, b.type) || conforms(b.type, a.type) ? undefined : false;
  }
  if (a.type !== b.type) return false;
  if (a.kind === "set" && b.kind === "set") {
    // Terraform holds that a partly unknown member matches none, and waits only for a wholly unknown one.
    return [...a.items, ...b.items].some((item) => item.kind === "unknown") ? undefined : false;
  }
  return judgeParts(a, b);
}

function keyedParts(value: Value): ReadonlyMap<string | number, Value> {
  return isMapping(value) ? value.entries : new Map(isSequence(value) ? value.items.entries() : []);
}

/** The first pair that is not certainly equal decides. */
function judgeParts(a: Value, b: Value): Verdict {
  const left = keyedParts(a);
  const right = keyedParts(b);
  if (left.size !== right.size) return false;
  for (const [key, part] of left) {
    const other = right.get(key);
    const verdict = other ? judge(part, other) : false;
    if (verdict !== true) return verdict;
  }
  return true;
}

function hasUndecidedType(value: Value): boolean {
  if (value.isWhollyKnown || !hasDynamic(value.type)) return false;
  return value.kind === "unknown" || [...keyedParts(value).values()].some(hasUndecidedType);
}

function mightBecome({ type, refinement }: UnknownValue, known: Value): boolean {
  if (known.kind === "null") return !refinement.notNull;
  if (!conforms(known.type, type)) return false;
  if (known.kind === "string") return known.value.startsWith(refinement.prefix ?? "");
  if (known.kind === "number")
    return respects(known.value, refinement.min, 1) && respects(known.value, refinement.max, -1);
  if (isMapping(known)) return allowsLength(refinement, known.entries.size, known.entries.size);
  if (!isSequence(known)) return true;
  const mayShrink = known.kind === "set" && !known.isWhollyKnown;
  return allowsLength(refinement, mayShrink ? 1 : known.items.length, known.items.length);
}

function respects(n: Num, bound: Bound | undefined, side: 1 | -1): boolean {
  if (!bound) return true;
  const order = compare(n, bound.value);
  return order === side || (order === 0 && bound.inclusive);
}

function allowsLength({ minLength = 0, maxLength = Infinity }: Refinement, least: number, most: number): boolean {
  return most >= minLength && least <= maxLength;
}
