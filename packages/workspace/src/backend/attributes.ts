import type { BackendSettings } from "@planwalk/backends/internal";
import type { SourceFile } from "@planwalk/diagnostics";
import { type Body, evaluate } from "@planwalk/hcl";
import type { Operation } from "../operation.ts";
import { maskedFile, pointingInto, within } from "../variables/masking.ts";

/** A message quotes the line that it points at, so these point into a copy of the file that shows no values. */
export function settingsIn(
  op: Operation,
  file: SourceFile,
  body: Body,
): { settings: BackendSettings; shown: SourceFile } {
  const { attributes, diagnostics } = body.readAttributes();
  op.check(pointingInto(maskedFile(file), diagnostics, false));
  let text = file.text;
  for (const { expression } of attributes.values()) {
    const { start, end } = expression.range;
    text = text.slice(0, start) + maskedFile({ ...file, text: text.slice(start, end) }).text + text.slice(end);
  }
  const shown = { name: file.name, text };
  const evaluated = [...attributes.values()].map(({ name, range, expression }) => ({
    name,
    range: within(shown, range),
    ...evaluate(expression),
  }));
  const problems = evaluated.flatMap(({ name, diagnostics }) =>
    diagnostics.map((problem) => ({ ...problem, detail: `"${name}" must be a constant, such as text in quotes.` })),
  );
  op.check(pointingInto(shown, problems, false));
  return { settings: new Map(evaluated.map((setting) => [setting.name, setting])), shown };
}
