import { type Diagnostic, formatPlace, hasErrors, type SourceFile } from "@planwalk/diagnostics";
import {
  type Expression,
  evaluate,
  FunctionError,
  type FunctionTable,
  isIdentifier,
  parseTemplate,
  type Reference,
  referencesIn,
  simpleScope,
} from "@planwalk/hcl";
import { type Value, withoutMarksDeep } from "@planwalk/values";
import { asMapping } from "../signature/inputs.ts";
import { isSecret } from "../signature/secrecy.ts";

export interface Template {
  readonly expression: Expression;
  readonly references: readonly Reference[];
}

/** A diagnostic's detail may quote the template or a variable, so it is left out if either is a secret. */
function failure(diagnostics: readonly Diagnostic[], hidesDetail: boolean): FunctionError {
  const lines = diagnostics.map(({ summary, detail, range }) =>
    [range && formatPlace(range), summary, hidesDetail ? "" : detail].filter(Boolean).join(": "),
  );
  return new FunctionError(lines.join("\n").replace(/\.$/, ""));
}

export function compileTemplate(file: SourceFile, isHidden: boolean): Template {
  const { expression, diagnostics } = parseTemplate(file);
  if (hasErrors(diagnostics)) throw failure(diagnostics, isHidden);
  return { expression, references: referencesIn(expression) };
}

/** The result carries no marks of `vars`; `isHidden` says that the template's own text is a secret. */
export function renderTemplate(template: Template, vars: Value, functions: FunctionTable, isHidden: boolean): Value {
  const variables = asMapping(withoutMarksDeep(vars), 1).entries;
  const hidesDetail = isHidden || isSecret(vars);
  for (const name of variables.keys()) {
    if (isIdentifier(name)) continue;
    throw new FunctionError(`${hidesDetail ? "a key" : JSON.stringify(name)} cannot be the name of a variable`, 1);
  }
  // Even a reference in a branch that is not taken must have its variable.
  const unbound = template.references.find(({ root }) => !variables.has(root));
  if (unbound) {
    const name = isHidden ? "a variable" : `"${unbound.root}"`;
    throw new FunctionError(`${formatPlace(unbound.range)} uses ${name}, which is not among the keys given`, 1);
  }

  const { value, diagnostics } = evaluate(template.expression, simpleScope(variables, functions));
  if (hasErrors(diagnostics)) throw failure(diagnostics, hidesDetail);
  if (value.kind === "null") throw new FunctionError("the template gives null");
  return value;
}
