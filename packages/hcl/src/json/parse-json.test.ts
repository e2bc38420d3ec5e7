import { fromPlain, Numbers, toPlain } from "@planwalk/values/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { evaluate } from "../evaluate/evaluate.ts";
import { simpleScope } from "../evaluate/scope.ts";
import { asCall, asKeyword, asReference } from "../static/readings.ts";
import { referencesIn } from "../static/uses.ts";
import { file, linesOf, summariesOf } from "../testing/run.ts";
import type { Expression } from "../tree.ts";
import { parseJsonBody } from "./parse-json.ts";

function expressionOf(json: string): Expression {
  const { body, diagnostics } = parseJsonBody(file(`\ufeff{ "a":\n${json} }`));
  expect(diagnostics).toEqual([]);
  return body.readAll().attributes.get("a")?.expression as Expression;
}

test("without a scope, a value means what JSON.parse says", () => {
  const key = fc.string().filter((text) => text !== "__proto__");
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(fc.string(), fc.integer(), fc.boolean(), fc.constant(null)),
      fc.array(tie("json")),
      fc.dictionary(key, tie("json")),
    ),
  }));
  const law = fc.property(json, (data) => {
    expect(toPlain(evaluate(expressionOf(JSON.stringify(data, null, 1))).value)).toEqual(data);
  });
  fc.assert(law, { seed: 7 });
});

test("numbers are exact", () => {
  const { value } = evaluate(expressionOf("-9007199254740993"));
  expect(value.kind === "number" && Numbers.toText(value.value)).toBe("-9007199254740993");
});

test("in a scope, strings and keys are templates", () => {
  const scope = simpleScope(new Map([["n", fromPlain(1)]]));
  expect(toPlain(evaluate(expressionOf('{ "k${n}": "${[n]}", "//": "$${n}" }'), scope).value)).toEqual({
    k1: [1],
    "//": "${n}",
  });
  expect(summariesOf(evaluate(expressionOf('{ "1": 0, "${n}": 0 }'), scope).diagnostics)).toEqual([
    "Key produced twice",
  ]);
  expect(linesOf(evaluate(expressionOf('["${n",\n"${m}"]'), scope).diagnostics)).toEqual([2, 3]);
});

test("a string's references are the same nodes each time", () => {
  const expression = expressionOf('"${a.b}"');
  expect(referencesIn(expression)[0]?.root).toBe("a");
  expect(referencesIn(expression)[0]).toBe(referencesIn(expression)[0]);
});

test("a static reading takes a string for an expression", () => {
  expect(asKeyword(expressionOf('"all"'))).toBe("all");
  expect(asReference(expressionOf('"a.b[\\"c\\"]"'))?.steps).toHaveLength(2);
  expect(asCall(expressionOf('"list(string)"'))?.name).toBe("list");
  expect(asReference(expressionOf('"${a.b}"'))).toBeUndefined();
});

test.each<[string, number]>([
  ["", 1],
  ["\n1", 2],
  ['{\n"a": 1,\n}', 2],
  ['{\n"a": 1\n"b": 2 }', 3],
  ['{\n"a": 01 }', 2],
  ['{\n"a": "b\n" }', 2],
  ['{\n"a": "\udce8" }', 2],
  ["{}\n{}", 2],
  [`{\n"a": ${"[".repeat(100_000)}`, 2],
])("bad JSON %# is an error on its line", (text, line) => {
  expect(linesOf(parseJsonBody(file(text)).diagnostics)).toEqual([line]);
});
