import { DEFAULT_LIMITS, evaluate, isRefusal, parseExpression, simpleScope } from "@planwalk/hcl/internal";
import { toPlain } from "@planwalk/values";
import { describe, expect, test } from "vitest";
import { createFunctions } from "../index.ts";
import { hostWith } from "../testing/run.ts";

const limits = { ...DEFAULT_LIMITS, stringLength: 2000, valueSize: 2000 };
const disk = hostWith({
  large: "x".repeat(3000),
  "reads-large": '${file("large")}',
  "deep.json": "[".repeat(501) + "]".repeat(501),
  "deep.tpl": `\${${"(".repeat(300)}1${")".repeat(300)}}`,
});
const failures = { busy: { code: "EMFILE" }, private: { code: "EACCES" } };
const host = {
  ...disk,
  readFile(path) {
    if (failures[path]) throw Object.assign(new Error("it failed"), failures[path]);
    return disk.readFile(path);
  },
};
const functions = createFunctions({ host, impure: "run", limits });
const run = (text) =>
  evaluate(parseExpression({ name: "test", text }).expression, { ...simpleScope(new Map(), functions), limits });

describe.each([
  'file("large")',
  'length(filebase64(sensitive("large")))',
  'templatefile("reads-large", {})',
  'templatefile("deep.tpl", {})',
  'jsondecode(file("deep.json"))',
  'jsondecode(sensitive(file("deep.json")))',
  'yamldecode(file("deep.json"))',
  "setproduct(range(100), range(100))",
  'tonumber("3e456789")',
  '"3e456789" + 1',
  'abs("3e456789")',
  'format("%d", "3e456789")',
  'jsondecode("3e456789")',
  'yamldecode("3e456789")',
  "1e300000 * 1e300000",
  'textencodebase64("a", "HZ-GB-2312")',
  'textencodebase64("ⅰ", "Shift_JIS")',
  'textencodebase64("é", "EUC-JP")',
  'yamldecode("a: b\\u2028c: d")',
  'file("busy")',
  'true ? 1 : jsondecode(file("deep.json"))',
])("the refusal of %s", (refused) => {
  test.each([`try(${refused}, null)`, `can(${refused})`, `try(try(${refused}, 1), 2)`])("is an error in %s", (text) => {
    const { value, diagnostics } = run(text);
    expect(diagnostics.map(isRefusal)).toEqual([true]);
    expect(value.kind).toBe("unknown");
  });
});

test.each(['file("absent")', 'file("private")', 'tonumber("3e")', 'tonumber("3e99999999999")', "0 / 0"])(
  "try still catches the mistake in %s",
  (mistake) => expect(toPlain(run(`try(${mistake}, "fallback")`).value)).toBe("fallback"),
);

test.each([
  ['try("first", file("large"))', "first"],
  ['true ? 1 : file("large")', "1"],
  ['false && file("large") == ""', false],
])("a refusal that cannot alter the result is passed over in %s", (text, expected) =>
  expect(toPlain(run(text).value)).toBe(expected),
);
