import { error, warning } from "@planwalk/diagnostics/internal";
import { expect, test } from "vitest";
import { diagnosticToJson, renderDiagnostics } from "../index.ts";

const PLAIN = { color: false };
const rangeOf = (text: string, part: string) => {
  const start = text.indexOf(part);
  return { file: { name: "main.tf", text }, start, end: start + part.length };
};

test("an error shows its place, marked, and wraps its sentences", () => {
  const range = rangeOf('a = 1\r\n\t"名" = var.nme # x\r\n', "var.nme");
  const diagnostic = {
    ...error("No such variable", "One two three four five.\n  as it is written", range),
    address: "a.b",
  };
  expect(renderDiagnostics([diagnostic], { ...PLAIN, width: 16 }).split("\n")).toEqual([
    "",
    "Error: No such variable",
    "",
    "  with a.b,",
    "  on main.tf line 2:",
    '   2: \t"名" = var.nme # x',
    "      \t       ^^^^^^^",
    "",
    "One two three",
    "four five.",
    "  as it is written",
    "",
  ]);
  expect(renderDiagnostics([diagnostic], { color: true })).toContain("\x1b[4mvar.nme\x1b[0m");
});

test("the end of a file, a long range and a long line can be shown", () => {
  const show = (range) => renderDiagnostics([error("E", "", range)], PLAIN);
  expect(show({ file: { name: "f", text: "a {\n" }, start: 4, end: 4 })).toContain("   2: \n      ^");
  expect(show(rangeOf("x\n".repeat(50), "x\n".repeat(40)))).toMatch(/ 6: x\n +…\n$/);
  expect(show(rangeOf(`${"a".repeat(9999)}HERE${"b".repeat(9999)}`, "HERE"))).toMatch(/…a{80}HEREb{80}…\n +\^{4}\n/);
});

test("no part of a diagnostic can drive the terminal", () => {
  const range = { file: { name: "\x1b.tf", text: "\x1b\x1b\x1b" }, start: 1, end: 2 };
  expect(renderDiagnostics([{ ...error("\x1b", "\x1b", range), address: "\x1b" }], PLAIN)).not.toContain("\x1b");
});

test("only those that say the same are folded", () => {
  const about = (address) => ({ ...warning("Old", `${address} is old.`), address });
  const all = [...["a", "b", "c", "d", "e"].map((name) => about(`x.${name}`)), warning("Old", "Other.")];
  const text = renderDiagnostics(
    [...all, error("Bad", ""), error("Bad", "Otherwise."), { ...error("Bad", ""), address: "x.z" }],
    PLAIN,
  );
  expect(text.match(/Warning|Error/g)).toEqual(["Warning", "Warning", "Error", "Error"]);
  expect(text).toContain("(and 4 more like it: x.b, x.c, x.d, …)");
});

test("the JSON form counts offsets in bytes and columns in characters", () => {
  expect(diagnosticToJson(error("E", "D", rangeOf("é\né = xy\n", "xy")))).toEqual({
    severity: "error",
    code: "e",
    summary: "E",
    detail: "D",
    range: { filename: "main.tf", start: { line: 2, column: 5, byte: 8 }, end: { line: 2, column: 7, byte: 10 } },
    snippet: {
      context: null,
      code: "é = xy",
      start_line: 2,
      highlight_start_offset: 5,
      highlight_end_offset: 7,
      values: [],
    },
  });
});
