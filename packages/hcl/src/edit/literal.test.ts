import { fromPlain, identical, stringType } from "@planwalk/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate, parseExpression, simpleScope } from "../index.ts";
import { literal } from "./literal.ts";

test("a literal gives its value back, whatever the texts in it", () => {
  const piece = fc.constantFrom(
    "$",
    "%",
    "{",
    "}",
    "${",
    "%{",
    '"',
    "\\",
    "\n",
    "\r",
    "\0",
    "\u202e",
    "for",
    "é",
    "😀",
    "-",
  );
  const text = fc.string({ unit: piece, maxLength: 6 });
  const { plain } = fc.letrec((tie) => ({
    plain: fc.oneof(
      { maxDepth: 2 },
      text,
      fc.integer(),
      fc.boolean(),
      fc.array(tie("plain")),
      fc.dictionary(text, tie("plain")),
    ),
  }));
  const law = (given) => {
    const written = literal(fromPlain(given), stringType);
    const { expression, diagnostics } = parseExpression({ name: "", text: written });
    expect(diagnostics).toEqual([]);
    expect(identical(evaluate(expression, simpleScope(new Map())).value, fromPlain(given)), written).toBe(true);
  };
  fc.assert(fc.property(plain, law), { seed: 1, numRuns: 300 });
});
