import { type Diagnostic, formatPlace, hasErrors, type SourceFile } from "@planwalk/diagnostics";
import {
  type Expression,
  evaluate,
  FunctionError,
  isIdentifier,
  isRefusal,
  type LanguageFunction,
  parseTemplate,
  type Reference,
  RefusalError,
  referencesIn,
  type Scope,
  simpleScope,
} from "@planwalk/hcl/internal";
import type { Value } from "@planwalk/values";
import { asMapping } from "../signature/inputs.ts";

export interface Template {
  readonly expression: Expression;
  readonly references: readonly Reference[];
}

function failure(diagnostics: readonly Diagnostic[]): FunctionError {
  const lines = diagnostics.map(({ summary, detail, range }) =>
    [range && formatPlace(range), summary, detail].filter(Boolean).join(": "),
  );
  return new (diagnostics.some(isRefusal) ? RefusalError : FunctionError)(lines.join("\n"));
}

export function compileTemplate(file: SourceFile): Template {
  const { expression, diagnostics } = parseTemplate(file);
  if (hasErrors(diagnostics)) throw failure(diagnostics);
  return { expression, references: referencesIn(expression) };
}

const refusal: LanguageFunction = {
  kind: "expressions",
  call() {
    throw new FunctionError("this template may not call it; pass the result in as a variable");
  },
};

/** Only the given variables, but the caller's limits and functions, a provider's among them. */
function scopeInside(caller: Scope, variables: ReadonlyMap<string, Value>, forbidden: readonly string[]): Scope {
  const inner = simpleScope(variables, {
    get: (name) => (forbidden.includes(name.replace(/^core::/, "")) ? refusal : caller.functions?.get(name)),
    keys: () => caller.functions?.keys() ?? [],
  });
  return { ...inner, limits: caller.limits };
}

export function renderTemplate(template: Template, vars: Value, caller: Scope, forbidden: readonly string[]): Value {
  const variables = asMapping(vars, 1).entries;
  for (const name of variables.keys()) {
    if (!isIdentifier(name)) throw new FunctionError(`"${name}" cannot be the name of a variable`, 1);
  }
  // Even a reference in a branch that is not taken must have its variable.
  const unbound = template.references.find(({ root }) => !variables.has(root));
  if (unbound) {
    throw new FunctionError(`${formatPlace(unbound.range)} uses "${unbound.root}", which is not among the keys`, 1);
  }

  const { value, diagnostics } = evaluate(template.expression, scopeInside(caller, variables, forbidden));
  if (hasErrors(diagnostics)) throw failure(diagnostics);
  if (value.kind === "null") throw new FunctionError("the template gives null");
  return value;
}
