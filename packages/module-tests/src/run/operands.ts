import { type Diagnostic, spanning, textOf } from "@planwalk/diagnostics/internal";
import { type Expression, referencesIn } from "@planwalk/hcl/internal";
import { renderValue } from "@planwalk/render/internal";
import type { Value } from "@planwalk/values/internal";
import { structuredPatch } from "diff";

const LONGEST_STATEMENT = 80;
const MOST_VALUES = 8;
/** The search for the fewest edits is quadratic in their number. */
const MOST_EDITS = 1000;

/** A part's value, with its secrets marked. Nothing if it fails by itself, as one that reads a loop's variable does. */
type Show = (expression: Expression) => Promise<Value | undefined>;

/** What a condition that does not hold has compared: small values in a line each, and the first large pair as a diff. */
export async function describeOperands(
  condition: Expression,
  show: Show,
): Promise<{ values: Diagnostic["values"]; diff: string | undefined }> {
  const statements = new Map<string, string>();
  let diff: string | undefined;
  for (const { left, right, isEquality } of await falseComparisons(condition, show)) {
    const [actual, wanted] = [await show(left), await show(right)];
    if (!actual || !wanted) continue;
    const texts = [renderValue(actual), renderValue(wanted)] as const;
    if (isEquality && !texts.every(fitsInLine)) diff ??= diffOf([left, right], texts);
    for (const [side, value] of [
      [left, actual],
      [right, wanted],
    ] as const)
      if (referencesIn(side).length > 0) statements.set(oneLine(textOf(side.range)), statementOf(value));
  }
  for (const reference of referencesIn(condition)) {
    const value = await show(reference);
    if (value) statements.set(oneLine(textOf(reference.range)), statementOf(value));
  }
  return {
    values: Array.from(statements, ([traversal, statement]) => ({ traversal, statement })).slice(0, MOST_VALUES),
    diff,
  };
}

async function falseComparisons(
  expression: Expression,
  show: Show,
): Promise<{ left: Expression; right: Expression; isEquality: boolean }[]> {
  if (expression.kind === "parentheses") return falseComparisons(expression.inner, show);
  const value = expression.kind === "operation" ? await show(expression) : undefined;
  if (expression.kind !== "operation" || value?.kind !== "bool" || value.value) return [];
  // A chain of operators groups from the left.
  const { first, rest } = expression;
  const [last, before] = [rest.at(-1), rest.at(-2)];
  if (!last) return [];
  const left = before
    ? { ...expression, rest: rest.slice(0, -1), range: spanning(first.range, before.operand.range) }
    : first;
  if (last.operator !== "&&" && last.operator !== "||")
    return [{ left, right: last.operand, isEquality: last.operator === "==" }];
  return [...(await falseComparisons(left, show)), ...(await falseComparisons(last.operand, show))];
}

const flat = (text: string) => text.replace(/\s*\n\s*/g, " ");
const fitsInLine = (text: string) => flat(text).length <= LONGEST_STATEMENT;
const oneLine = (text: string) => (fitsInLine(text) ? flat(text) : `${flat(text).slice(0, LONGEST_STATEMENT)}…`);
const statementOf = (value: Value) => `is ${oneLine(renderValue(value))}`;

function diffOf(
  sides: readonly [Expression, Expression],
  [left, right]: readonly [string, string],
): string | undefined {
  const patch = structuredPatch("", "", `${left}\n`, `${right}\n`, undefined, undefined, {
    context: 2,
    maxEditLength: MOST_EDITS,
  });
  if (!patch) return "The two values have next to nothing in common.";
  if (patch.hunks.length === 0) return "The two values look the same, so they differ in a type or in a secret.";
  const [minus, plus] = sides.map(({ range }) => oneLine(textOf(range)));
  const lines = [
    `--- ${minus}`,
    `+++ ${plus}`,
    ...patch.hunks.flatMap(({ lines }, index) => (index > 0 ? ["  …", ...lines] : lines)),
  ];
  // Indented lines are not wrapped.
  return lines.map((line) => `  ${line}`).join("\n");
}
