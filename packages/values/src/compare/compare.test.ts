import fc from "fast-check";
import { expect, test } from "vitest";
import * as V from "../internal.ts";
import { converted, SEEDED, types, values, valuesOf } from "../testing/arbitraries.ts";

const ordered = (items: unknown[]) => V.toPlain(converted(V.fromPlain(items), V.setType(V.dynamicType)));
const verdict = (a: V.Value, b: unknown) => {
  const result = V.equals(a, V.fromPlain(b));
  return result.kind === "bool" ? result.value : "unknown";
};

test("a set does not depend on the order of its items, or on repeats", () => {
  const samples = types.chain((type) => fc.tuple(fc.constant(type), fc.array(valuesOf(type), { maxLength: 5 })));
  const isStable = ([type, items]: [V.Type, V.Value[]]) => {
    const [a, b] = [V.setValue(type, items), V.setValue(type, [...items.toReversed(), ...items])];
    return V.identical(a, b) && V.hashOf(a) === V.hashOf(b);
  };
  fc.assert(fc.property(samples, isStable), SEEDED);
});

test("primitives are ordered by value, and compound members by their spelling", () => {
  expect(ordered([30, null, 4, -2])).toEqual([-2, 4, 30, null]);
  expect(ordered([[30], [4], [-2], [300]])).toEqual([[-2], [300], [30], [4]]);
  expect(ordered([{ k: "x" }, { k: null }, { k: "x y" }, { k: "x\t" }])).toEqual([
    { k: "x y" },
    { k: "x" },
    { k: "x\t" },
    { k: null },
  ]);
});

test("unknown members are never merged, and marks move to the set", () => {
  const unknown = V.unknownValue(V.stringType);
  const set = V.setValue(V.stringType, [unknown, V.withMarks(V.stringValue("a"), ["sensitive"]), unknown]);
  expect(set.items.map(({ kind, marks }) => [kind, marks])).toEqual([
    ["string", []],
    ["unknown", []],
    ["unknown", []],
  ]);
  expect(set.marks).toEqual(["sensitive"]);
});

test("a known value equals itself, and might equal an unknown of its type", () => {
  const holds = (value: V.Value) =>
    verdict(value, value) === true && verdict(V.unknownValue(value.type), value) === "unknown";
  fc.assert(fc.property(values(), holds), SEEDED);
});

test("what is known of an unknown can rule equality out", () => {
  const id = V.unknownValue(V.stringType, { notNull: true, prefix: "i-" });
  expect([null, "vpc-1", "i-1", 1].map((other) => verdict(id, other))).toEqual([false, false, "unknown", false]);
  const positive = V.unknownValue(V.numberType, { min: { value: 0, inclusive: false } });
  expect([0, 1, null].map((other) => verdict(positive, other))).toEqual([false, "unknown", "unknown"]);
  expect(verdict(V.fromPlain([1, id]), [2, "i-1"])).toBe(false);
});

test("equality converts nothing, but all nulls are equal, and it inherits inner marks", () => {
  expect([verdict(V.stringValue("1"), 1), verdict(V.nullValue(V.boolType), null)]).toEqual([false, true]);
  expect(V.equals(V.fromPlain([V.withMarks(V.boolValue(true), ["sensitive"])]), V.nullValue()).marks).toEqual([
    "sensitive",
  ]);
});
