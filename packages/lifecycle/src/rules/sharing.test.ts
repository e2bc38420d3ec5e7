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
