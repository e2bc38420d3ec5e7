import { convert, formatType, toPlain } from "@planwalk/values";
import { expect, test } from "vitest";
import { linesOf, parsed, resultOf } from "../testing/run.ts";
import { parseTypeConstraint, type TypeConstraint } from "./constraint.ts";
import { applyDefaults } from "./defaults.ts";

function constraint(text: string): TypeConstraint {
  const outcome = parseTypeConstraint(parsed(text));
  if (!outcome.ok) throw new Error(outcome.diagnostics[0]?.detail);
  return outcome.value;
}

function filled(typeText: string, valueText: string) {
  const { type, defaults } = constraint(typeText);
  const conversion = convert(defaults ? applyDefaults(defaults, resultOf(valueText)) : resultOf(valueText), type);
  if (!conversion.ok) throw new Error(conversion.problem.message);
  return conversion.value;
}

test.each(["any", "map(set(bool))", "tuple([string, list(number)])"])("reads %s", (text) => {
  expect(formatType(constraint(text).type)).toBe(text);
});

test.each([
  '"string"',
  "strin",
  "list",
  "list()",
  "string(1)",
  "optional(string)",
  "tuple(string)",
  'object({ "a" = string })',
  "object({ a = string, a = bool })",
  "object({ a = optional() })",
  'object({ a = optional(number, "x") })',
  "object({ a = optional(number, b) })",
])("rejects %s", (text) => expect(linesOf(parseTypeConstraint(parsed(text)).diagnostics)).toEqual([1]));

test.each<[string, string, unknown]>([
  ["object({ a = optional(string, 1), b = optional(bool) })", "{}", { a: "1", b: null }],
  ["list(object({ a = optional(number, 1) }))", "[{ a = null }, { a = 2 }, null]", [{ a: 1 }, { a: 2 }, null]],
  ["set(object({ a = optional(number, 1) }))", "set([{}])", [{ a: 1 }]],
  ["map(tuple([any, object({ a = optional(number, 1) })]))", "{ k = [{}, {}] }", { k: [{}, { a: 1 }] }],
  ["object({ a = optional(object({ b = optional(number, 1) }), {}) })", "{}", { a: { b: 1 } }],
  ["object({ a = optional(object({ b = optional(number, 1) })) })", "{}", { a: null }],
])("%s fills in %s", (type, value, expected) => expect(toPlain(filled(type, value))).toEqual(expected));

test("defaults keep marks, and make an unknown certain not to be null", () => {
  const value = filled("object({ a = optional(number, 1) })", "secret({ a = num })");
  expect(value.marks).toEqual(["sensitive"]);
  expect(value.kind === "object" && value.entries.get("a")).toMatchObject({
    kind: "unknown",
    refinement: { notNull: true },
  });
});
