import { toPlain } from "@planwalk/values";
import { describe, expect, test } from "vitest";
import { evaluate } from "../evaluate/evaluate.ts";
import { simpleScope } from "../evaluate/scope.ts";
import { DEFAULT_LIMITS } from "../limits.ts";
import { referencesIn } from "../static/uses.ts";
import { FUNCTIONS, file, linesOf, parsed, plainResultOf, summariesOf } from "../testing/run.ts";
import { parseExpression, parseNative, parseTemplate } from "./parse.ts";

const problemsIn = (text: string) => parseNative(file(text)).diagnostics;

describe("errors are on the lines where Terraform puts them, without the echoes of a missing quote", () => {
  test.each<[string, string, number[]]>([
    ["an unclosed block", "\na {\n  b = 1\n", [2]],
    ["an unclosed tuple", "a = [\n1,\n2\n", [1]],
    ["a missing comma", "a = [\n1\n2\n]\n", [3]],
    ["a repeated argument", "a = 1\nb = 2\na = 3\n", [3]],
    ["a brace on its own line", "a\n{\n}\n", [1]],
    ["two arguments on a line", "a {\n}\nb { c = 1, d = 2 }\n", [3]],
    ["an unclosed index", "a = b[0\nc = 1\n", [3]],
    ["an unclosed splat", "a = b[*[1]\nc = 1\n", [1]],
    ["a broken label, then more", 'a "b\n"\n{}\n', [1]],
    ["a directive cut off by a line ending", 'a = "%{ if b }\n%{ endif }"\n', [1]],
    ["a bad escape, which does not hide a later error", 'a = "\\q"\nb = 1 2\n', [1, 2]],
    ["an echo of an earlier error, which is dropped", "a = +\nb = 1 2\n", [1]],
  ])("%s", (_, text, lines) => expect(linesOf(problemsIn(text))).toEqual(lines));
});

test("what follows an error is still read", () => {
  const { attributes, blocks } = parseNative(file('a = [1 2]\nb = 3\nc "d" e {}\n')).body.readAll();
  expect([...attributes.keys()]).toEqual(["a", "b"]);
  expect(blocks.map(({ labels }) => labels)).toEqual([["d", "e"]]);
});

test("a message never quotes the text, which may be a secret", () => {
  const problems = ['a = "hunter2', 'a = "b" hunter2', 'a = "\\hunter2"', "a = 'hunter2'"].flatMap(problemsIn);
  expect(problems.length).toBeGreaterThan(3);
  expect(problems.map(({ summary, detail }) => summary + detail).join()).not.toMatch(/unter2/);
});

describe("files as people save them", () => {
  test("a byte order mark, CRLF and an undecodable byte in a comment are harmless", () => {
    expect(problemsIn("\ufeff# Gen\udce8ve\r\na {\r\n  b = 1\r\n}\r\n")).toEqual([]);
  });

  test.each([
    ['a = "Gen\udce8ve"', /UTF-8/],
    ["a = “b”", /curly quote/],
    ["a\u00a0= 1", /no-break space/],
  ])("%j names its cause", (text, cause) => expect(problemsIn(text)[0]?.detail).toMatch(cause));

  test("a heredoc keeps its carriage returns", () => {
    expect(plainResultOf("<<-A\r\n  b\r\n   c\r\n  A\r\n")).toBe("b\r\n c\r\n");
  });
});

describe("limits", () => {
  const NESTERS = ["[", "(", "-", "{a=", "f(", '"${', "a[", "a?b:", "1||1&&1==1<1+1*(", "[for a in "];

  test.each([
    ...NESTERS.map((opener) => opener.repeat(20_000)),
    `a${"[*]".repeat(20_000)}`,
    `a${".*[0]".repeat(20_000)}`,
  ])("absurd nesting %# is one error", (text) =>
    expect(summariesOf(parseExpression(file(text)).diagnostics)).toEqual(["Nesting too deep"]),
  );

  test("so is that of blocks and of directives", () => {
    expect(summariesOf(problemsIn("a {\n".repeat(20_000)))).toEqual(["Nesting too deep"]);
    expect(summariesOf(parseTemplate(file("%{if a}".repeat(20_000))).diagnostics)).toEqual(["Nesting too deep"]);
  });

  test.each([
    ['"a${', '}"'],
    ["{a=", "}"],
    ["count(", ")"],
    ["[for a in [1]:", "]"],
    ['"%{for a in [1]}${', '}%{endfor}"'],
  ])("nesting of %s up to the limit fits the stack", (open, close) => {
    const scope = { ...simpleScope(new Map(), FUNCTIONS), limits: { ...DEFAULT_LIMITS, valueDepth: 500 } };
    const { expression } = parseExpression(
      file(`${open.repeat(DEFAULT_LIMITS.nesting - 5)}1${close.repeat(DEFAULT_LIMITS.nesting - 5)}`),
    );
    expect(evaluate(expression, scope)).toMatchObject({ value: { isWhollyKnown: true }, diagnostics: [] });
  });

  test("an absurd number is one error", () => {
    expect(summariesOf(problemsIn(`a = ${"1".repeat(20_000_000)}`))).toEqual(["Cannot work out a value"]);
  });

  test("the caller may set the limit", () => {
    expect(parseExpression(file("[[1]]"), { maxNesting: 2 }).diagnostics).toHaveLength(1);
    expect(parseExpression(file("[[1]]"), { maxNesting: 3 }).diagnostics).toEqual([]);
  });

  test("a long sum is not nesting", () => {
    expect(plainResultOf(Array(50_000).fill("1").join(" + "))).toBe(50_000);
    expect(referencesIn(parsed(Array(50_000).fill("a").join(" - ")))).toHaveLength(50_000);
  });
});

test("a template file has no escapes but the doubled signs", () => {
  const { expression } = parseTemplate(file('\\n "$${a}" %%{b} ${1 + 1 ~} \n\nc'));
  expect(toPlain(evaluate(expression).value)).toBe('\\n "${a}" %{b} 2\nc');
});
