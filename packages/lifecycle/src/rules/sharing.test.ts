import { fromPlain, nullValue, stringType, unknownValue, withMarks } from "@planwalk/values";
import { expect, test } from "vitest";
import { earlierIfSame } from "./sharing.ts";

const object = (part) => fromPlain({ part });

test("an answer that repeats the earlier value gives way to it", () => {
  const earlier = object(["a"]);
  expect(earlierIfSame(earlier, object(["a"]))).toBe(earlier);
});

test.each([
  ["content", object("a"), object("b")],
  ["sensitivity", object("a"), object(withMarks(fromPlain("a"), ["sensitive"]))],
  ["type", object(nullValue()), object(nullValue(stringType))],
  ["what is unknown", object(unknownValue()), object(unknownValue())],
])("an answer that may differ in %s is kept", (_, earlier, answer) => {
  expect(earlierIfSame(earlier, answer)).toBe(answer);
});

test("a mark on a name with a dot in it is not taken for one on a nested attribute", () => {
  const secret = withMarks(fromPlain("x"), ["sensitive"]);
  const answer = fromPlain({ "a.b": "x", a: { b: secret } });
  expect(earlierIfSame(fromPlain({ "a.b": secret, a: { b: "x" } }), answer)).toBe(answer);
});

test("the order in which attributes were given does not matter", () => {
  const secret = withMarks(fromPlain("x"), ["sensitive"]);
  const earlier = fromPlain({ a: secret, b: secret });
  expect(earlierIfSame(earlier, fromPlain({ b: secret, a: secret }))).toBe(earlier);
});
