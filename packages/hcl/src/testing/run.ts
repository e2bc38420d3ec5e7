import { type Diagnostic, positionAt } from "@planwalk/diagnostics/internal";
import {
  boolType,
  boolValue,
  dynamicType,
  fromPlain,
  listType,
  listValue,
  numberType,
  setType,
  setValue,
  stringType,
  toPlain,
  unknownValue,
  type Value,
  withMarks,
  withoutMarksDeep,
} from "@planwalk/values/internal";
import { expect } from "vitest";
import { evaluate } from "../evaluate/evaluate.ts";
import type { LanguageFunction } from "../evaluate/function.ts";
import type { Evaluation } from "../evaluate/problems.ts";
import { simpleScope } from "../evaluate/scope.ts";
import { parseExpression } from "../parse/parse.ts";
import type { Expression } from "../tree.ts";

export const file = (text: string) => ({ name: "test.tf", text });

export function parsed(text: string): Expression {
  const { expression, diagnostics } = parseExpression(file(text));
  expect(diagnostics).toEqual([]);
  return expression;
}

const ANYTHING = { name: "value", type: dynamicType, allowNull: true, allowUnknown: true, allowDynamic: true };

function unary(call: (value: Value) => Value, type = dynamicType): LanguageFunction {
  return {
    parameters: [{ ...ANYTHING, type, allowMarked: true }],
    returns: dynamicType,
    call: ([value]) => call(value as Value),
  };
}

export const FUNCTIONS = new Map<string, LanguageFunction>([
  ["secret", unary((value) => withMarks(value, ["sensitive"]))],
  ["list", unary((value) => value, listType(dynamicType))],
  ["set", unary((value) => value, setType(dynamicType))],
  ["count", { parameters: [], variadic: ANYTHING, returns: numberType, call: (args) => fromPlain(args.length) }],
  ["a::b::yes", { parameters: [], returns: boolType, call: () => boolValue(true) }],
]);

const UNKNOWNS = {
  any: unknownValue(),
  str: unknownValue(stringType),
  num: unknownValue(numberType),
  bool: unknownValue(boolType),
  strs: unknownValue(listType(stringType), { minLength: 1, maxLength: 3 }),
  nums: listValue(numberType, [unknownValue(numberType), fromPlain(1)]),
  members: setValue(stringType, [unknownValue(stringType), fromPlain("a")]),
};

/** Evaluates with a few functions, and with unknowns named for their types. */
export function run(text: string, variables: Record<string, Value> = {}): Evaluation {
  return evaluate(parsed(text), simpleScope(new Map(Object.entries({ ...UNKNOWNS, ...variables })), FUNCTIONS));
}

export function resultOf(text: string): Value {
  const { value, diagnostics } = run(text);
  expect(diagnostics).toEqual([]);
  return value;
}

export const plainResultOf = (text: string) => toPlain(withoutMarksDeep(resultOf(text)));

export function linesOf(diagnostics: readonly Diagnostic[]): number[] {
  const lines = diagnostics.map(({ range }) => (range ? positionAt(range.file, range.start).line : 0));
  return [...new Set(lines)].sort((a, b) => a - b);
}

export const summariesOf = (diagnostics: readonly Diagnostic[]) => diagnostics.map(({ summary }) => summary);
