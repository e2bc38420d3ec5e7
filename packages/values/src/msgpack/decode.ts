import { buildItems, mapOf, sequenceOf } from "../conversion/parts.ts";
import { attempt, type Conversion, refuse, within } from "../conversion/refusal.ts";
import { DEEPEST_NESTING } from "../json/json.ts";
import { parseJson } from "../json/parse.ts";
import { typeFromJson } from "../json/types.ts";
import { objectOfType, tupleValue } from "../model/collections.ts";
import { attributeStep, indexStep } from "../model/path.ts";
import { boolValue, nullValue, numberValue, stringValue } from "../model/primitives.ts";
import { unknownValue } from "../model/unknown.ts";
import type { Bound, NumberValue, Refinement, Value } from "../model/value.ts";
import { DOUBLE_PRECISION, INTEGER_PRECISION } from "../numbers/float.ts";
import { fromBigInt } from "../numbers/native.ts";
import { parse } from "../numbers/parse.ts";
import { normalized } from "../text/unicode.ts";
import type { ObjectType, Type } from "../types/type.ts";
import { ARRAY, MAP, NIL, REFINED_UNKNOWN, REFINEMENT_KEY, STRING } from "./format.ts";
import { Reader } from "./reader.ts";

export function valueFromMsgpack(bytes: Uint8Array, type: Type): Conversion {
  return attempt(() => read(new Reader(bytes), type, 0));
}

function read(input: Reader, type: Type, depth: number): Value {
  if (input.peek() === NIL) {
    input.byte();
    return nullValue(type);
  }
  const extension = input.extension();
  if (extension) return extension.code === REFINED_UNKNOWN ? readRefined(extension.body, type) : unknownValue(type);
  if (depth > DEEPEST_NESTING) refuse("the value is nested too deeply");
  switch (type.kind) {
    case "string":
      return stringValue(input.string());
    case "number":
      return readNumber(input);
    case "bool":
      return boolValue(input.bool());
    case "list":
    case "set": {
      const items = buildItems(new Array(input.header(ARRAY)), () => read(input, type.element, depth + 1));
      return sequenceOf(type.kind, type.element, items);
    }
    case "tuple":
      if (input.header(ARRAY) !== type.elements.length) refuse(`expected a tuple of length ${type.elements.length}`);
      return tupleValue(buildItems(type.elements, (element) => read(input, element, depth + 1)));
    case "map":
      return readMap(input, type.element, depth + 1);
    case "object":
      return readObject(input, type, depth + 1);
    case "dynamic":
      return read(input, readOwnType(input), depth + 1);
  }
}

function readOwnType(input: Reader): Type {
  if (input.header(ARRAY) !== 2) refuse("expected a type and a value");
  const description = parseJson(input.string());
  return (description.ok && typeFromJson(description.value)) || refuse("expected the description of a type");
}

function readNumber(input: Reader): NumberValue {
  if (input.isAt(STRING)) return numberValue(parse(input.string()) ?? refuse("expected a number"));
  if (input.isAtFloat) {
    const double = input.float();
    return Number.isNaN(double) ? refuse("expected a number, found NaN") : numberValue(double, DOUBLE_PRECISION);
  }
  const integer = input.integer();
  return numberValue(typeof integer === "number" ? integer : fromBigInt(integer, INTEGER_PRECISION), INTEGER_PRECISION);
}

function readMap(input: Reader, element: Type, depth: number): Value {
  const entries = new Map<string, Value>();
  for (let left = input.header(MAP); left > 0; left--) {
    const key = input.string();
    try {
      entries.set(key, read(input, element, depth));
    } catch (thrown) {
      throw within(thrown, indexStep(key));
    }
  }
  return mapOf(element, entries);
}

function readObject(input: Reader, type: ObjectType, depth: number): Value {
  let left = input.header(MAP);
  if (left !== type.attributes.size) refuse(`expected an object of ${type.attributes.size} attributes, found ${left}`);
  // Attributes nearly always arrive in order. Those that come early wait here.
  let early: Map<string, Value> | undefined;
  return objectOfType(type, (wanted, wantedType) => {
    while (left > 0 && !early?.has(wanted)) {
      left--;
      if (input.takeString(wanted)) return readAttribute(input, wanted, wantedType, depth);
      const name = normalized(input.string());
      const partType = type.attributes.get(name) ?? refuse(`there should be no attribute "${name}"`);
      early ??= new Map();
      early.set(name, readAttribute(input, name, partType, depth));
    }
    return early?.get(wanted) ?? refuse(`the attribute "${wanted}" is missing`);
  });
}

function readAttribute(input: Reader, name: string, type: Type, depth: number): Value {
  try {
    return read(input, type, depth);
  } catch (thrown) {
    throw within(thrown, attributeStep(name));
  }
}

function readBound(input: Reader): Bound {
  if (input.header(ARRAY) !== 2) refuse("expected a bound and whether it is inclusive");
  return { value: readNumber(input).value, inclusive: input.bool() };
}

function readRefined(input: Reader, type: Type): Value {
  const facts: { -readonly [Fact in keyof Refinement]: Refinement[Fact] } = {};
  for (let left = input.isAtEnd ? 0 : input.header(MAP); left > 0; left--) {
    const key = input.integer();
    if (key === REFINEMENT_KEY.isNull) facts.notNull = !input.bool();
    else if (key === REFINEMENT_KEY.prefix) facts.prefix = normalized(input.string());
    else if (key === REFINEMENT_KEY.min) facts.min = readBound(input);
    else if (key === REFINEMENT_KEY.max) facts.max = readBound(input);
    else if (key === REFINEMENT_KEY.minLength) facts.minLength = readLength(input);
    else if (key === REFINEMENT_KEY.maxLength) facts.maxLength = readLength(input);
    // A newer kind of refinement, of unknown size. To know less about an unknown is always safe.
    else break;
  }
  return facts.notNull === false ? nullValue(type) : unknownValue(type, facts);
}

function readLength(input: Reader): number {
  const length = Number(input.integer());
  return length >= 0 ? length : refuse("expected a length, found a negative number");
}
