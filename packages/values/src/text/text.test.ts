import fc from "fast-check";
import { expect, test } from "vitest";
import { stringValue } from "../index.ts";
import { SEEDED } from "../testing/arbitraries.ts";
import { compareStrings } from "./order.ts";
import { graphemes } from "./unicode.ts";

test("strings are ordered as their UTF-8 bytes are", () => {
  const strings = fc.string({ unit: fc.constantFrom("a", "é", "\uff5e", "😀") });
  const agrees = (a: string, b: string) => Math.sign(compareStrings(a, b)) === Buffer.from(a).compare(Buffer.from(b));
  fc.assert(fc.property(strings, strings, agrees), SEEDED);
});

test("cutting long text into windows does not change its clusters", () => {
  const unit = fc.constantFrom("a", "\r", "\n", "\u0301", "\u200d", "👩", "🇩", "🇪", "\u{1f3fd}");
  const agrees = (text: string) => {
    expect(graphemes(text)).toEqual(Array.from(new Intl.Segmenter().segment(text), (part) => part.segment));
  };
  fc.assert(fc.property(fc.string({ unit, minLength: 300, maxLength: 500 }), agrees), { ...SEEDED, numRuns: 40 });
  expect(graphemes(`e${"\u0301".repeat(900)}x`)).toHaveLength(2);
});

test("a string value is in normal form C", () => {
  expect(stringValue("e\u0301").value).toBe("\u00e9");
});

test("consonants that a virama joins are separate clusters", () => {
  expect(graphemes("\u0915\u094d\u0937\u093f")).toEqual(["\u0915\u094d", "\u0937\u093f"]);
  expect(graphemes("\u0e19\u0e49\u0e33")).toHaveLength(1);
});
