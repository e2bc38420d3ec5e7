import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, runPlain } from "../testing/run.ts";
import { compilePattern } from "./pattern.ts";

const joined = (pieces: string, maxLength: number) =>
  fc.array(fc.constantFrom(...pieces.split(" ")), { maxLength }).map((chosen) => chosen.join(""));

const patterns = joined(String.raw`a b - . \d+ a* b? (a) (b)? (\w+) (a|-) (?P<n>b) () | ^ $`, 4);
const replacements = joined("x 1 $ $$ $0 $1 $2 $9 $01 $10 ${1} ${n} $n $& $` $' $<n>", 3);
const subjects = fc.string({ unit: fc.constantFrom(..."aab1-\né"), maxLength: 8 });

test("replace gives the same text whichever engine runs the pattern", () => {
  let native = 0;
  const law = fc.property(patterns, replacements, subjects, (pattern, replacement, subject) => {
    const replaced = (source: string) =>
      attempt("replace(subject, search, replacement)", { subject, search: `/${source}/`, replacement }).value;
    // A flag, even one that is off already, sends a pattern to RE2.
    expect(replaced(pattern)).toEqual(replaced(`(?-i)${pattern}`));
    if (compilePattern(pattern, 1).nativeFor(subject)?.test(subject)) native++;
  });
  fc.assert(law, { seed: 1, numRuns: 2000 });
  expect(compilePattern("(?-i)a", 1).nativeFor("a")).toBeUndefined();
  expect(native).toBeGreaterThan(200);
});

test("one search with several replacements uses each", () => {
  expect(runPlain('[for r in ["x", "$1$1"] : replace("ab", "/(a)/", r)]')).toEqual(["xb", "aab"]);
});
