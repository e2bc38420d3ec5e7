import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import {
  evaluate,
  formatSource,
  parseExpression,
  parseJsonBody,
  parseNative,
  parseTemplate,
  simpleScope,
} from "../../packages/hcl/src/index.ts";
import { testWith } from "../testing/tools.mjs";
import { compareSyntax } from "./compare-syntax.ts";
import { askPlanwalk } from "./compare-values.ts";
import { randomExpression } from "./expressions.ts";
import { randomSource, sourcesUnder } from "./mutations.ts";
import { Random } from "./random.ts";

const corpus = sourcesUnder(fileURLToPath(new URL("../conformance/scenarios", import.meta.url)));

function sample(count: number, generate: (random: Random) => string): string[] {
  const random = new Random(1);
  return Array.from({ length: count }, () => generate(random));
}

test("no text makes a parser throw or hang, and every error has a place in the file", () => {
  for (const text of sample(1500, (random) => randomSource(random, corpus))) {
    const file = { name: "mutated", text };
    const results = [parseNative, parseJsonBody, parseExpression, parseTemplate, formatSource].map((parse) =>
      parse(file),
    );
    // A tree with errors in it is still evaluated by some callers.
    const evaluated = evaluate(parseTemplate(file).expression, simpleScope(new Map()));
    const ranges = [...results, evaluated].flatMap(({ diagnostics }) => diagnostics.map(({ range }) => range));
    expect(
      ranges.filter((range) => !range || range.start > range.end || range.end > text.length),
      text,
    ).toEqual([]);
  }
});

test("no generated expression makes the evaluator or a function throw", () => {
  expect(sample(3000, randomExpression).filter((text) => askPlanwalk(text).verdict === "crashed")).toEqual([]);
});

testWith(["terraform"], "Terraform formats and rejects mutated files as we do", () => {
  expect(compareSyntax(sample(500, (random) => randomSource(random, corpus))).differences).toEqual([]);
});
