import type { BackendSettings } from "@planwalk/backends/internal";
import { HOW_TO_SWITCH, isAboutAnInput } from "@planwalk/configs/internal";
import type { Diagnostic, Range } from "@planwalk/diagnostics";
import { error, type SourceFile } from "@planwalk/diagnostics/internal";
import { type Body, evaluate } from "@planwalk/hcl";
import type { Scope } from "@planwalk/hcl/internal";
import type { Value } from "@planwalk/values";
import { objectValue } from "@planwalk/values/internal";
import type { Operation } from "../operation.ts";
import { maskedFile, pointingInto, within } from "../variables/masking.ts";

const NESTED = { attributes: [], blocks: [{ type: "workspaces", labels: [] }] };

/** A message quotes the line that it points at, so these point into a copy of the file that shows no values. */
export function settingsIn(
  op: Operation,
  file: SourceFile,
  body: Body,
  /** Given for the configuration's own block. It has a scope in the dialect that allows variables there. */
  block?: { readonly scope: Scope | undefined; readonly range: Range },
): { settings: BackendSettings; shown: SourceFile } {
  const { blocks, rest, diagnostics: misshapen } = body.readPartial(NESTED);
  const { attributes, diagnostics } = rest.readAttributes();
  const repeated = blocks
    .slice(1)
    .map(({ range }) => error("Invalid backend setting", 'There can be only one "workspaces" block.', range));
  op.check(pointingInto(maskedFile(file), [...misshapen, ...diagnostics, ...repeated], false));
  let text = file.text;
  for (const { expression } of attributes.values()) {
    const { start, end } = expression.range;
    text = text.slice(0, start) + maskedFile({ ...file, text: text.slice(start, end) }).text + text.slice(end);
  }
  const shown = { name: file.name, text };
  const evaluated = [...attributes.values()].map(({ name, range, expression }) => ({
    name,
    range: within(shown, range),
    ...evaluate(expression, block?.scope),
  }));
  const problems = evaluated.flatMap(({ name, range, value, diagnostics }) => {
    if (block?.scope) return earlyProblems({ name, range, value }, within(shown, block.range), diagnostics);
    const detail = `"${name}" must be a constant, such as text in quotes.${block ? ` ${HOW_TO_SWITCH}` : ""}`;
    return diagnostics.map((problem) => ({ ...problem, detail }));
  });
  const inShown = (problem: Diagnostic) =>
    problem.range?.file.name === file.name ? pointingInto(shown, [problem], false) : problem;
  op.check(problems.flatMap(inShown));
  const nested = blocks.map(({ type, body, range }) => {
    const { settings } = settingsIn(op, shown, body, block);
    const value = objectValue([...settings].map(([name, setting]) => [name, setting.value]));
    return { name: type, range: within(shown, range), value };
  });
  return { settings: new Map([...evaluated, ...nested].map((setting) => [setting.name, setting])), shown };
}

/** What is wrong with a variable or a local is shown there, and at the block that needs it. */
function earlyProblems(
  { name, range, value }: { name: string; range: Range; value: Value },
  block: Range,
  said: readonly Diagnostic[],
): Diagnostic[] {
  const refuse = (problem: string, place: Range) => error("Invalid backend setting", `"${name}" ${problem}`, place);
  const tooEarly = "is needed before the state is read";
  if (said.some(isAboutAnInput)) return [...said, refuse(`${tooEarly}, and what it uses has no value by then.`, block)];
  if (said.length > 0) return said.map((problem) => ({ ...problem, range }));
  if (!value.isWhollyKnown)
    return [refuse(`${tooEarly}, so it can use only variables and locals made of them.`, range)];
  const isSecret = value.deepMarks.length > 0;
  return isSecret ? [refuse("is recorded by init, so it can be neither sensitive nor ephemeral.", block)] : [];
}
