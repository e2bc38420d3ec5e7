import type { Diagnostic } from "@planwalk/diagnostics";
import { formatPath, formatType, fromPlain, toPlain } from "@planwalk/values/internal";
import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../limits.ts";
import { linesOf, parsed, plainResultOf, resultOf, run, summariesOf } from "../testing/run.ts";
import { evaluate } from "./evaluate.ts";
import { type Scope, simpleScope } from "./scope.ts";

test.each<[string, unknown]>([
  ["1 + 2 * 3 - 8 / 4 % 3", 5],
  ['"2" * 3 < 7 == !false', true],
  ['false ? "a" : 1', "1"],
  ["true ? 1 : [][0]", 1],
  ['true ? [1, "a"] : list([])', ["1", "a"]],
  ["[for o in [null, { a = 1 }] : o != null && o.a == 1]", [false, true]],
  ["[][0] || true", true],
  ["bool && false", false],
  ['{ a = 1, "b" : 2, (1 + 1) = 3, null = 4, a = 5 }', { a: 5, b: 2, 2: 3, null: 4 }],
  ['{ for i, v in ["x", "y", "x"] : v => i... if i != 1 }', { x: [0, 2] }],
  ['[for k, v in set(["b", "a"]) : "${k}${v}"]', ["aa", "bb"]],
  ["[{ a = [1] }, { a = [2] }][*].a[0]", [1, 2]],
  ["[{ a = [1] }, { a = [2] }].*.a[0]", [1]],
  ["[null[*], 1[*]]", [[], [1]]],
  ['"a ${~ 1 ~} b%{ for v in [1, 2] }%{ if v > 1 },%{ endif }${v}%{ endfor }"', "a1b1,2"],
  ['"${[1]}"', [1]],
  ["count(1, [2, 3]...)", 3],
  ["[for rest in [[], [1, 2], [1]] : count(0, rest...)]", [1, 3, 2]],
  ["a::b::yes()", true],
])("%s", (text, expected) => expect(plainResultOf(text)).toEqual(expected));

test.each([
  ['1 + "a"', "Operand does not suit the operator"],
  ["null + 1", "Operator has no result"],
  ["false || null", "Operator has no result"],
  ["true ? 1 : []", "Branches differ in type"],
  ["true ? [[1], [2, 3]] : list([])", "Branches differ in type"],
  ["null ? 1 : 2", "Null is no condition"],
  ["[1][1]", "Unusable index"],
  ["set([1])[0]", "Unusable index"],
  ["{ a = 1 }.b", "No such attribute"],
  ["{ a.b = 1 }", "Key needs quotes or parentheses"],
  ['{ for v in [1, 2] : "k" => v }', "Key produced twice"],
  ["[for v in [] : v if 1]", "Unusable filter in a for expression"],
  ["{ for v in nums : v => v if v }", "Unusable filter in a for expression"],
  ['"a${null}"', "Cannot put this value in a string"],
  ["list()", "Call has too few arguments"],
  ["list(1)", "Argument does not suit the function"],
  ["list([1]...)", "Argument does not suit the function"],
  ["list([[], []]...)", "Call has too many arguments"],
  ["count(true...)", "Cannot spread this argument"],
])("%s is an error", (text, summary) => {
  const { value, diagnostics } = run(text);
  expect(summariesOf(diagnostics)).toEqual([summary]);
  expect(value.kind).toBe("unknown");
});

test.each<[string, number]>([
  ["list(\n(\n1 + 1\n))", 3],
  ["list(<<A\nb\nA\n)", 2],
  ["list(strs\n[num])", 2],
  ["list(\n)", 2],
  ["list(\n[1]...)", 2],
  ["[for rest in [[[]], []] : list(rest...\n)]", 2],
  ["{ (\nnull\n) = 1 }", 3],
])("the error of %j is on Terraform's line", (text, line) => expect(linesOf(run(text).diagnostics)).toEqual([line]));

test.each([
  ["true ? { a = [{ b = 1 }] } : { a = [{ b = [] }] }", "at .a[0].b, the first is of type number and the second tuple"],
  ["true ? { a = 1 } : { a = 1, b = [] }", 'only the second has the attribute "b"'],
])("%s says where the types differ", (text, clause) => expect(run(text).diagnostics[0]?.detail).toContain(clause));

test("independent errors are all reported, with the near name", () => {
  const details = run("[nmu, lits([]), { name = 1 }.nane]").diagnostics.map(({ detail }) => detail);
  expect(details.map((detail) => /Did you mean "(.*)"/.exec(detail)?.[1])).toEqual(["num", "list", "name"]);
});

describe("unknowns keep what is certain", () => {
  test.each<[string, string, object]>([
    ['"id-${str}"', "string", { notNull: true, prefix: "id-" }],
    ['"abc${str}"', "string", { notNull: true, prefix: "ab" }],
    ['"a\\nb-${str}"', "string", { notNull: true, prefix: "a" }],
    [
      "bool ? 1 : 3",
      "number",
      { notNull: true, min: { value: 1, inclusive: true }, max: { value: 3, inclusive: true } },
    ],
    ["bool ? strs : null", "list(string)", {}],
    ["strs[*]", "list(string)", { notNull: true, minLength: 1, maxLength: 3 }],
    ["bool ? members : members", "set(string)", { notNull: true }],
    ["strs[0]", "string", {}],
    ["str[*]", "any", {}],
    ["{ (str) = 1 }", "any", {}],
    ["[for v in nums : v if v]", "any", {}],
    ["bool && [][0]", "bool", { notNull: true }],
  ])("%s", (text, type, refinement) => {
    const value = resultOf(text);
    expect([formatType(value.type), value.kind === "unknown" && value.refinement]).toEqual([type, refinement]);
  });

  test("a range can settle a comparison", () => {
    expect(plainResultOf("[(bool ? 1 : 3) < 4, (bool ? 1 : 3) >= 4]")).toEqual([true, false]);
  });
});

describe("marks", () => {
  test.each([
    "true ? 1 : secret(2)",
    "true || secret(false)",
    "[secret(1)] == []",
    "[1][secret(0)]",
    "secret({ a = 1 }).a",
    "[for v in secret([]) : v]",
    "[for v in [1] : v if secret(false)]",
    '{ (secret("a")) = 1 }',
    '"a${secret(str)}"',
    "count([secret(1)])",
  ])("%s is sensitive", (text) => expect(resultOf(text).marks).toEqual(["sensitive"]));

  test.each([
    "!secret(bool)",
    "{ (secret(str)) = 1 }",
    "[for v in secret(any) : v]",
    '"%{ for v in secret(strs) }a%{ endfor }"',
    '{ a = 1 }[secret("a")]',
    "true ? 1 : null + secret(1)",
    'true ? "a" : "b${secret(null)}"',
  ])("%s is not, as in Terraform", (text) => expect(resultOf(text).marks).toEqual([]));

  test.each([
    '{ a = 1 }[secret("hunter2")]',
    "secret({ hunter2 = 1 }).hunter3",
    '{ for v in [1, 2] : secret("hunter2") => v }',
    '[for v in secret(["hunter2"]) : {}[v]]',
    "secret([{ hunter2 = 1 }])[*].hunter3",
    "true ? secret({ hunter2 = [] }) : { a = 1 }",
  ])("the error of %s shows no secret", (text) => {
    const { diagnostics } = run(text);
    expect(diagnostics).toHaveLength(1);
    expect(diagnostics[0]?.detail).not.toContain("hunter2");
  });
});

describe("scopes", () => {
  test("a scope sees the evaluated path and may answer for part of it", () => {
    const asked: string[] = [];
    const resolve: Scope["resolve"] = ({ root }, path) => {
      asked.push(root + formatPath(path));
      return { value: fromPlain({ c: "found" }), consumed: 2 };
    };
    const { value } = evaluate(parsed("[for i in [1] : a.b[i + 1].c]"), { resolve, functions: undefined });
    expect([toPlain(value), asked]).toEqual([["found"], ["a.b[2].c"]]);
  });

  test("a scope's warning does not spoil the result", () => {
    const warning: Diagnostic = { severity: "warning", summary: "Old", detail: "" };
    const resolve: Scope["resolve"] = (_, __, diagnostics) => {
      diagnostics.push(warning);
      return { value: fromPlain(1), consumed: 0 };
    };
    const { value, diagnostics } = evaluate(parsed("a + 1"), { resolve, functions: undefined });
    expect([toPlain(value), diagnostics]).toEqual([2, [warning]]);
  });

  test("without one, only constants are allowed", () => {
    expect(summariesOf(evaluate(parsed("[a, f()]")).diagnostics)).toEqual([
      "No references here",
      "No function calls here",
    ]);
  });

  test("it limits the length of strings, inside loops too", () => {
    const scope = { ...simpleScope(new Map()), limits: { ...DEFAULT_LIMITS, stringLength: 5 } };
    expect(summariesOf(evaluate(parsed('[for v in ["abc"] : "${v}${v}"]'), scope).diagnostics)).toEqual([
      "Cannot work out a value",
    ]);
  });
});

test("an expression keeps nothing from one evaluation for the next", () => {
  const loop = parsed("[for item in items : item if wanted]");
  const inScope = (wanted: unknown) =>
    evaluate(
      loop,
      simpleScope(
        new Map([
          ["items", fromPlain([])],
          ["wanted", fromPlain(wanted)],
        ]),
      ),
    );
  expect([true, "maybe", true].map((wanted) => inScope(wanted).diagnostics.length)).toEqual([0, 1, 0]);

  const hopeless = parsed("[for item in [] : item if [item]]");
  expect([1, 2].map(() => evaluate(hopeless).diagnostics.length)).toEqual([1, 1]);
});
