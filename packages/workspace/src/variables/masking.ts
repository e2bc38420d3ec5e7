import type { Variable } from "@planwalk/configs/internal";
import { type Diagnostic, hasErrors, type Range, type SourceFile } from "@planwalk/diagnostics";
import type { VariableFile } from "./sources.ts";

// A message quotes the source that it points at. Ranges in variable values therefore point into a copy of the text
// that has the same lines and columns, but no secret.

export function isSecret(variable: Variable | undefined): boolean {
  return variable !== undefined && (variable.sensitive || variable.ephemeral);
}

function masked(text: string): string {
  return text.replace(/[^\r\n]/g, "*");
}

export function maskedFile(file: SourceFile): SourceFile {
  return { name: file.name, text: masked(file.text) };
}

/** Where a file does not parse, there is no telling which part of it is a secret. */
export function withoutSecrets(source: VariableFile, variables: ReadonlyMap<string, Variable>): SourceFile {
  const { file, attributes, diagnostics } = source;
  if (hasErrors(diagnostics)) return [...variables.values()].some(isSecret) ? maskedFile(file) : file;
  let text = file.text;
  for (const [name, { expression }] of attributes) {
    const { start, end } = expression.range;
    if (isSecret(variables.get(name))) text = text.slice(0, start) + masked(text.slice(start, end)) + text.slice(end);
  }
  return { name: file.name, text };
}

export function within(file: SourceFile, range: Range): Range {
  return { file, start: range.start, end: range.end };
}

/** A parser's detail may quote the text as well, so it is dropped where that could be a secret. */
export function pointingInto(file: SourceFile, diagnostics: readonly Diagnostic[], hideDetail: boolean): Diagnostic[] {
  return diagnostics.map((diagnostic) => ({
    ...diagnostic,
    detail: hideDetail ? "The text is hidden, because it may be the value of a sensitive variable." : diagnostic.detail,
    range: diagnostic.range && within(file, diagnostic.range),
  }));
}
