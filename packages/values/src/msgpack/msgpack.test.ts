import fc from "fast-check";
import { expect, test } from "vitest";
import * as V from "../internal.ts";
import { SEEDED, types, values } from "../testing/arbitraries.ts";

const hex = (value: V.Value, type = value.type) => Buffer.from(V.valueToMsgpack(value, type)).toString("hex");
const read = (bytes: string, type: V.Type) => V.valueFromMsgpack(Buffer.from(bytes, "hex"), type);

test("a value survives, with its unknowns and their refinements", () => {
  const survives = (value: V.Value, isDeclared: boolean) => {
    const type = isDeclared ? value.type : V.dynamicType;
    const back = read(hex(value, type), type);
    return back.ok && V.identical(back.value, value);
  };
  fc.assert(fc.property(values({ unknown: true }), fc.boolean(), survives), { ...SEEDED, numRuns: 600 });
});

test("the bytes of a value stay as they are while others are encoded", () => {
  const staySame = (all: V.Value[]) => {
    const encoded = all.map((value) => V.valueToMsgpack(value, value.type));
    const expected = all.map((value) => hex(value));
    expect(encoded.map((bytes) => Buffer.from(bytes).toString("hex"))).toEqual(expected);
  };
  const long = fc.nat(10_000).map((length) => V.stringValue("x".repeat(length)));
  fc.assert(fc.property(fc.array(fc.oneof(values({ unknown: true }), long)), staySame), SEEDED);
});

test("long strings and lists survive", () => {
  for (const length of [16, 32, 256, 70000]) {
    const value = V.listValue(V.stringType, [
      V.stringValue("é".repeat(length)),
      ...Array(length).fill(V.stringValue("\ufeff")),
    ]);
    const back = read(hex(value), value.type);
    expect(back.ok && V.identical(back.value, value)).toBe(true);
  }
});

test("the bytes are those that providers expect", () => {
  const numbers = [127, 128, -32, -33, -129, 65536, 2 ** 32, 0.5, 0.1].map((n) => hex(V.fromPlain(n)));
  expect(numbers).toEqual([
    "7f",
    "cc80",
    "e0",
    "d0df",
    "d1ff7f",
    "ce00010000",
    "cf0000000100000000",
    "cb3fe0000000000000",
    "a3302e31",
  ]);
  expect(hex(V.unknownValue())).toBe("d40000");
  expect(hex(V.unknownValue(V.stringType, { notNull: true }))).toBe("c7030c8101c2");
  expect(hex(V.boolValue(true), V.dynamicType)).toBe("92c40622626f6f6c22c3");
});

test("attributes may come in any order, but only once", () => {
  const value = V.fromPlain({ a: true, b: false });
  expect(read("82a162c2a161c3", value.type)).toEqual({ ok: true, value });
  expect(read("82a162c2a162c3", value.type)).toMatchObject({ problem: { message: 'the attribute "a" is missing' } });
});

test("a long prefix is cut to what providers accept", () => {
  const back = read(hex(V.unknownValue(V.stringType, { prefix: "é".repeat(200) })), V.stringType);
  expect(back).toMatchObject({ value: { refinement: { prefix: "é".repeat(127) } } });
});

test("any bytes give a value of the type or a problem, and truncated bytes a problem", () => {
  const isHandled = (bytes: Uint8Array, type: V.Type) => {
    const result = V.valueFromMsgpack(bytes, type);
    return !result.ok || result.value.type === type;
  };
  fc.assert(fc.property(fc.uint8Array(), types, isHandled), { ...SEEDED, numRuns: 1000 });
  fc.assert(
    fc.property(values({ unknown: true }), (value) => !read(hex(value).slice(0, -2), value.type).ok),
    SEEDED,
  );
});
