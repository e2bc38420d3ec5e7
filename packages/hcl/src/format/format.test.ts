import { fromPlain, identical, listValue, numberType } from "@planwalk/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scan } from "../scan/scanner.ts";
import { typedExpression } from "../testing/arbitrary.ts";
import { file, linesOf, run } from "../testing/run.ts";
import { formatSource } from "./format.ts";

function formatted(text: string): string {
  const outcome = formatSource(file(text));
  if (!outcome.ok) throw new Error(outcome.diagnostics[0]?.detail);
  return outcome.value;
}

test.each([
  [
    "aligns runs of arguments and comments",
    "a=1 # x\ngröße=22 # y\n\nb=3\n",
    "a     = 1  # x\ngröße = 22 # y\n\nb = 3\n",
  ],
  ["ends a run at a value of several lines", "a=1\nbbb=[\n1\n]\n", "a = 1\nbbb = [\n  1\n]\n"],
  ["indents once for a line's brackets", "a=f([{\nb=1\n}]\n)\n", "a = f([{\n  b = 1\n  }]\n)\n"],
  ["tells a sign from a minus", "a=[- 1,2 -3,! b,c ?-d:e [0] . f]\n", "a = [-1, 2 - 3, !b, c ? -d : e[0].f]\n"],
  ["spaces loops and calls", "a={for k in[1]:k=>p :: f (k ...)}\n", "a = { for k in [1] : k => p::f(k...) }\n"],
  ["leaves a heredoc's text", "a=<<A\n  ${ b+1 }  c\n A\n", "a = <<A\n  ${b + 1}  c\n A\n"],
  ["unwraps a lone interpolation", 'a="${b}"\nc=["${d}"]\n', 'a = b\nc = ["${d}"]\n'],
  ["encloses one of several lines", 'a="${\nb?\n1:2\n}"\n', "a = (b ?\n1 : 2)\n"],
  ["quotes labels", 'a /* b */ c "\\u0064\\u0009"{}\n', 'a "c" "d\\t" {}\n'],
  ["keeps a label that Terraform would delete", 'a "$${b}" {}\n', 'a "$${b}" {}\n'],
  ["renews a variable's type", 'variable "a" {\ntype="list"\n}\n', 'variable "a" {\n  type = list(string)\n}\n'],
  [
    "completes a bare collection",
    'variable "a" { type=map }\nb { type=map }',
    'variable "a" { type = map(any) }\nb { type = map }',
  ],
  ["keeps CRLF, and drops a byte order mark", "\ufeffa {\r\n\tb=1 \r\n}\r\n", "a {\r\n  b = 1\r\n}\r\n"],
])("%s", (_, text, expected) => expect(formatted(text)).toBe(expected));

test("a file with errors is not formatted", () => {
  const outcome = formatSource(file("a = 1\nb =\n"));
  expect([outcome.ok, linesOf(outcome.diagnostics)]).toEqual([false, [2]]);
});

/** Pads the tokens that are not inside a string or an object, where spaces and line endings mean nothing. */
function padded(text: string, fillers: readonly string[]): string {
  let enclosed = 0;
  const pieces = scan(text).map(({ kind, start, end }, index) => {
    const filler = enclosed === 0 ? fillers[index % fillers.length] : "";
    if (kind === "quote-open" || kind === "{") enclosed++;
    if (kind === "quote-close" || kind === "}") enclosed--;
    return { filler, start, end };
  });
  return pieces.map(({ filler, end }, index) => filler + text.slice(pieces[index - 1]?.end ?? 0, end)).join("");
}

test("formatting twice changes nothing, and formatting keeps the meaning", () => {
  const given = { n: fromPlain(1), b: fromPlain(true), s: fromPlain("x"), l: listValue(numberType, [fromPlain(2)]) };
  const fillers = fc.array(fc.constantFrom("", "  ", "\t", "\n", " # a\n", " /* b */"), { minLength: 1 });
  const law = fc.property(typedExpression, fillers, (expression, padding) => {
    const once = formatted(`a = (${padded(expression, padding)})\n`);
    expect(formatted(once)).toBe(once);
    expect(identical(run(once.slice("a =".length), given).value, run(expression, given).value)).toBe(true);
  });
  fc.assert(law, { seed: 5, numRuns: 300 });
});
