import fc from "fast-check";
import { expect, test } from "vitest";
import { calculate } from "../index.ts";
import { integerValue, numberValue } from "../model/primitives.ts";
import { number, numbers, SEEDED } from "../testing/arbitraries.ts";
import { add, divide, modulo, multiply, subtract } from "./arithmetic.ts";
import type { Num } from "./float.ts";
import * as Numbers from "./numbers.ts";

const text = (n: Num | undefined) => (n === undefined ? undefined : Numbers.toText(n));
const integers = fc.oneof(fc.bigInt({ min: -(2n ** 200n), max: 2n ** 200n }), fc.maxSafeInteger().map(BigInt));

test("integer arithmetic agrees with BigInt", () => {
  const agrees = (a: bigint, b: bigint) => {
    const [x, y] = [Numbers.fromBigInt(a), Numbers.fromBigInt(b)];
    expect(add(x, y)).toEqual(Numbers.fromBigInt(a + b));
    expect(subtract(x, y)).toEqual(Numbers.fromBigInt(a - b));
    expect(Numbers.compare(x, y)).toBe(a < b ? -1 : a > b ? 1 : 0);
    if (a === 0n || b === 0n) return;
    expect(text(multiply(x, y))).toBe(String(a * b));
    expect(text(modulo(x, y))).toBe(String(a % b));
    expect(Numbers.toBigInt(divide(x, y) ?? 0)).toBe(a / b);
  };
  fc.assert(fc.property(integers, integers, agrees), SEEDED);
});

test("at 53 bits, arithmetic rounds as doubles do", () => {
  const doubles = fc.double({ min: 1e-100, max: 1e100, noNaN: true });
  const agrees = (a: number, b: number) => {
    const [x, y] = [Numbers.fromDouble(a), Numbers.fromDouble(b)];
    expect(Numbers.toDouble(add(x, y, 53) ?? 0)).toBe(a + b);
    expect(Numbers.toDouble(divide(x, y, 53) ?? 0)).toBe(a / b);
  };
  fc.assert(fc.property(doubles, doubles, agrees), SEEDED);
});

test("printed text reads back as the same number, and a double as the same double", () => {
  fc.assert(
    fc.property(numbers, (n) => Numbers.compare(number(Numbers.toText(n)), n) === 0),
    SEEDED,
  );
  fc.assert(
    fc.property(fc.double({ noNaN: true }), (x) => Object.is(Numbers.toDouble(Numbers.fromDouble(x)), x)),
    SEEDED,
  );
});

test("only decimal text is a number, and only of a size that can be printed", () => {
  expect(["+7", ".5", "5.", "1E3", "1p4", "-0", "-inf"].map((each) => text(number(each)))).toEqual([
    "7",
    "0.5",
    "5",
    "1000",
    "16",
    "-0",
    "-Inf",
  ]);
  for (const bad of ["", ".", " 1", "1\n", "0x10", "1_0", "NaN", "1e", "1e999999999"])
    expect(Numbers.parse(bad)).toBeUndefined();
});

test("a result keeps the precision of the wider operand", () => {
  expect(text(calculate("/", integerValue(1), integerValue(3))?.value)).toBe("0.33333333333333333334");
  expect(text(calculate("/", integerValue(1), numberValue(3))?.value)).toHaveLength(157);
  expect(text(add(number("0.1"), number("0.2")))).toBe("0.3");
  expect(text(add(Numbers.fromDouble(0.1), Numbers.fromDouble(0.2)))).toBe("0.30000000000000004");
  expect(Numbers.equal(Numbers.fromDouble(0.1), number("0.1"))).toBe(true);
});

test("zeros and infinities", () => {
  expect(divide(number("-0.5"), 0)).toBe(-Infinity);
  expect(divide(0, 0)).toBeUndefined();
  expect(subtract(Infinity, Infinity)).toBeUndefined();
  expect([modulo(5, 0), modulo(-0, 3), modulo(-0, -3)]).toEqual([5, -0, 0]);
  expect([Numbers.ceil(number("-0.5")), Numbers.floor(number("-0.5")), modulo(-4, 2)]).toEqual([0, -1, 0]);
});

test("fixed and exponential forms round ties to even", () => {
  expect(["0.5", "1.5", "2.5", "99.5", "0.001"].map((each) => Numbers.toFixed(number(each), 0))).toEqual([
    "0",
    "2",
    "2",
    "100",
    "0",
  ]);
  expect(Numbers.toFixed(number("-0.0625"), 3)).toBe("-0.062");
  expect([
    Numbers.toExponential(1500),
    Numbers.toExponential(0, 2),
    Numbers.toExponential(number("0.00999"), 1),
  ]).toEqual(["1.5e+03", "0.00e+00", "1.0e-02"]);
});
