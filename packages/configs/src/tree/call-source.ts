import { type Diagnostic, error, hasErrors } from "@planwalk/diagnostics";
import { type Expression, evaluate, referencesIn, type Scope } from "@planwalk/hcl";
import { convert, stringType, type Value } from "@planwalk/values";
import type { DeclaredCall } from "../blocks/module-call.ts";
import { toVersionConstraint } from "../blocks/version-constraint.ts";
import { HOW_TO_SWITCH } from "../dialects/terraform.ts";
import { moduleSourceKind } from "../files/module-source.ts";
import type { Module, ModuleCall } from "../model/module.ts";
import { isAboutAnInput, STATIC_ROOTS, straysInLocals } from "./static-references.ts";

export type CallSource = Pick<ModuleCall, "source" | "sourceExpression" | "version">;

const CONSTANT_ROOTS = ["var", "local", "path"];

interface Early {
  readonly scope: Scope;
  readonly module: Pick<Module, "dialect" | "locals">;
}

function evaluateEarly(
  expression: Expression,
  what: string,
  { scope, module }: Early,
  into: Diagnostic[],
): Value | undefined {
  const { value, diagnostics } = evaluate(expression, scope);
  into.push(...diagnostics);
  const { hasEarlyVariables } = module.dialect;
  const lacksValue = hasEarlyVariables && diagnostics.some(isAboutAnInput);
  if (hasErrors(diagnostics) && !lacksValue) return undefined;
  const roots = hasEarlyVariables ? [...CONSTANT_ROOTS, ...STATIC_ROOTS] : CONSTANT_ROOTS;

  const stray = referencesIn(expression).find(({ root }) => !roots.includes(root));
  if (stray || !value.isWhollyKnown) {
    const detail =
      `Modules are loaded before anything is planned, so a ${what} can use only ` +
      (hasEarlyVariables
        ? "variables whose values are known by then, and locals made of those."
        : `variables that have const = true, and locals made of those. ${HOW_TO_SWITCH}`);
    into.push({
      ...error(`Module ${what} is not constant`, detail, (stray ?? expression).range),
      code: "module-argument-is-not-constant",
    });
    if (hasEarlyVariables) into.push(...straysInLocals(module, expression));
    return undefined;
  }
  if (value.deepMarks.length === 0) return value;
  into.push({
    ...error(`Invalid module ${what}`, `A ${what} can be neither sensitive nor ephemeral.`, expression.range),
    code: "invalid-module-argument",
  });
  return undefined;
}

/** Works out where a call leads. Gives nothing after a mistake. */
export function evaluateCallSource(call: DeclaredCall, early: Early, into: Diagnostic[]): CallSource | undefined {
  const { sourceExpression, versionExpression } = call;
  const value = sourceExpression && evaluateEarly(sourceExpression, "source", early, into);
  if (!sourceExpression || !value) return undefined;
  const refuse = (detail: string) => void into.push(error("Unusable module source", detail, sourceExpression.range));

  const converted = convert(value, stringType);
  if (!converted.ok || converted.value.kind !== "string") return refuse("A source must be a string.");
  const source = converted.value.value;
  const kind = moduleSourceKind(source);
  if (!kind) return refuse('This is no registry address and no URL. A folder\'s path must begin with "./" or "../".');
  if (!versionExpression) return { source, sourceExpression };

  const versionValue = evaluateEarly(versionExpression, "version", early, into);
  if (versionValue?.kind === "null") return { source, sourceExpression };
  const version = versionValue && toVersionConstraint(versionValue, versionExpression.range, into);
  if (!version) return undefined;
  if (kind !== "registry") return refuse('Only a module from a registry can have a "version" argument.');
  return { source, sourceExpression, version: version.text };
}
