import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, test } from "vitest";
import { asSimplePattern } from "./simple-pattern.ts";

const PIECES = String.raw`a b - _ 1 . \d \D \w \W \s \S \. \- \] \\ \_ \b \z ( ) (?: (?i) | ^ $ * + ? *? +? ?? {2} {1,} {0,2} {2,1} {,1} {01} { } [ ] [^ [a-b] [^a] [-a] [a-] [\w-] [^\d.] [b-a] [[:alpha:]] [^^] [a^] [+--] [\--a] []a]`;
const patterns = fc
  .array(fc.constantFrom(...PIECES.split(" "), " "), { maxLength: 6 })
  .map((pieces) => pieces.join(""));
const texts = fc.string({ unit: fc.constantFrom(..."aab1-_.^]\\ \n\r\v\u00a0\u2028é😀"), maxLength: 6 });

test("a simple pattern is valid in RE2, and finds what RE2 finds", () => {
  let compared = 0;
  const law = fc.property(patterns, fc.array(texts, { minLength: 5 }), (source, subjects) => {
    const simple = asSimplePattern(source);
    if (!simple) return;
    const reference = RE2JS.compile(source);
    for (const text of subjects.filter(simple.suits)) {
      simple.expression.lastIndex = 0;
      const found = simple.expression.exec(text);
      const matcher = reference.matcher(text);
      expect(found !== null).toBe(matcher.find());
      if (!found) continue;
      compared++;
      expect(found.index).toBe(matcher.start());
      expect([...found]).toEqual(
        Array.from({ length: matcher.groupCount() + 1 }, (_, at) => matcher.group(at) ?? undefined),
      );
    }
  });
  fc.assert(law, { seed: 1, numRuns: 2500 });
  expect(compared).toBeGreaterThan(500);
});

test("work that could backtrack for long is left to RE2", () => {
  expect(asSimplePattern("(a+)+b")).toBeUndefined();
  expect(asSimplePattern("a*a*a*a*b").suits("a".repeat(30))).toBe(false);
  expect(asSimplePattern(`${"a?".repeat(30)}b`).suits("a".repeat(30))).toBe(false);
  expect(asSimplePattern("a*b").suits("a".repeat(100_000))).toBe(false);
  expect(asSimplePattern("a*b").suits("a".repeat(100))).toBe(true);
});
