import { type Diagnostic, hasErrors } from "@planwalk/diagnostics";
import { type Expression, evaluate, FunctionError, type LanguageFunction, type Scope } from "@planwalk/hcl";
import type { Value } from "@planwalk/values";

/** Evaluates an argument as a call would, so that a mistake in it is reported where it is written. */
export function evaluateArgument(argument: Expression, scope: Scope, diagnostics: Diagnostic[]): Value | undefined {
  const result = evaluate(argument, scope);
  diagnostics.push(...result.diagnostics);
  return hasErrors(result.diagnostics) ? undefined : result.value;
}

/** Builds a function of a fixed number of arguments that it evaluates, or only reads, by itself. */
export function withExpressions<const Names extends readonly string[]>(
  names: Names,
  call: (args: { [K in keyof Names]: Expression }, scope: Scope, diagnostics: Diagnostic[]) => Value,
): LanguageFunction {
  return {
    kind: "expressions",
    call(args, scope, diagnostics) {
      if (args.length < names.length) throw new FunctionError(`the argument "${names[args.length]}" is missing`);
      if (args.length > names.length) throw new FunctionError("there are too many arguments", names.length);
      return call(args as { [K in keyof Names]: Expression }, scope, diagnostics);
    },
  };
}
