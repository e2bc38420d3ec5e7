import {
  containsMark,
  fromPlain,
  identical,
  isMapping,
  isSequence,
  listValue,
  Numbers,
  numberType,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inputs, typedExpression } from "../testing/arbitrary.ts";
import { run } from "../testing/run.ts";
import { factsOf } from "./ranges.ts";

const RUNS = { seed: 3, numRuns: 1500 };
const name = fc.constantFrom("n", "b", "s", "l");
const variables = inputs.map(({ n, b, s, l }) => ({
  n: fromPlain(n),
  b: fromPlain(b),
  s: fromPlain(s),
  l: listValue(numberType, l.map(fromPlain)),
}));

function succeeds(text: string, given: Record<string, Value>): Value {
  const { value, diagnostics } = run(text, given);
  expect(diagnostics).toEqual([]);
  return value;
}

function partsOf(value: Value): Map<unknown, Value> {
  return new Map<unknown, Value>(isSequence(value) ? value.items.entries() : isMapping(value) ? value.entries : []);
}

/** Whether `early` can turn out to be `final`. */
function allows(early: Value, final: Value): boolean {
  if (early.isWhollyKnown) return identical(early, final);
  const finalParts = partsOf(final);
  if (early.kind !== "unknown") {
    const parts = [...partsOf(early)];
    return parts.length === finalParts.size && parts.every(([key, part]) => allows(part, finalParts.get(key) as Value));
  }
  const { prefix = "", min, max, minLength = 0, maxLength = Infinity } = early.refinement;
  if (early.type.kind !== "dynamic" && early.type !== final.type) return false;
  if (final.kind === "string") return final.value.startsWith(prefix);
  if (final.kind !== "number") return finalParts.size >= minLength && finalParts.size <= maxLength;
  return (
    Numbers.compare(final.value, min?.value ?? -Infinity) >= 0 &&
    Numbers.compare(final.value, max?.value ?? Infinity) <= 0
  );
}

test("making an input unknown never contradicts the known result", () => {
  const law = fc.property(typedExpression, variables, name, fc.boolean(), (text, given, hidden, isRefined) => {
    const unknown = unknownValue(given[hidden].type, isRefined ? factsOf(given[hidden]) : undefined);
    return allows(succeeds(text, { ...given, [hidden]: unknown }), succeeds(text, given));
  });
  fc.assert(law, RUNS);
});

test("a marked input changes no value, and marks every result that depends on it", () => {
  const law = fc.property(typedExpression, variables, variables, name, (text, given, other, secret) => {
    const marked = succeeds(text, { ...given, [secret]: withMarks(given[secret], ["sensitive"]) });
    expect(identical(marked, succeeds(text, given))).toBe(true);
    // Terraform marks the arguments that `...` spreads, and an empty list gives none.
    fc.pre(!text.includes("...)"));
    const depends = !identical(marked, succeeds(text, { ...given, [secret]: other[secret] }));
    return !depends || containsMark(marked, "sensitive");
  });
  fc.assert(law, RUNS);
});
