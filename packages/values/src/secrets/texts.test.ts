import fc from "fast-check";
import { expect, test } from "vitest";
import { hasMark, stringValue, withMarks } from "../internal.ts";
import { SecretTexts } from "./texts.ts";

const text = (minLength: number) =>
  fc.string({ unit: fc.constantFrom(...'aZ9 +%/"\\<\néßΣ😀'), minLength, maxLength: 20 });

test.each([
  ["as it is", (whole) => whole],
  ["in upper case", (whole) => whole.toUpperCase()],
  ["in lower case", (whole) => whole.toLowerCase()],
  ["in JSON", (whole) => JSON.stringify(whole)],
  ["in a URL", (whole) => new URLSearchParams({ whole }).toString()],
  ["in base64", (whole) => Buffer.from(whole).toString("base64")],
])("a secret is found inside any text %s", (_, spell) => {
  fc.assert(
    fc.property(text(0), text(4), text(0), (before, hidden, after) => {
      const marked = new SecretTexts([withMarks(stringValue(hidden), ["sensitive"])]).mark(
        stringValue(spell(before + hidden + after)),
      );
      expect(hasMark(marked, "sensitive")).toBe(true);
    }),
    { seed: 7 },
  );
});
