import { type Diagnostic, error, hasErrors } from "@planwalk/diagnostics";
import { type Expression, evaluate, referencesIn, type Scope } from "@planwalk/hcl";
import { convert, stringType, type Value } from "@planwalk/values";
import type { DeclaredCall } from "../blocks/module-call.ts";
import { toVersionConstraint } from "../blocks/version-constraint.ts";
import { moduleSourceKind } from "../files/module-source.ts";
import type { ModuleCall } from "../model/module.ts";

export type CallSource = Pick<ModuleCall, "source" | "sourceExpression" | "version">;

const CONSTANT_ROOTS = ["var", "local", "path"];

function evaluateEarly(expression: Expression, what: string, scope: Scope, into: Diagnostic[]): Value | undefined {
  const { value, diagnostics } = evaluate(expression, scope);
  into.push(...diagnostics);
  if (hasErrors(diagnostics)) return undefined;

  const stray = referencesIn(expression).find(({ root }) => !CONSTANT_ROOTS.includes(root));
  if (stray || !value.isWhollyKnown) {
    const detail =
      `Modules are loaded before anything is planned, so a ${what} can use only ` +
      "variables that have const = true, and locals made of those.";
    into.push({
      ...error(`Module ${what} is not constant`, detail, (stray ?? expression).range),
      code: "module-argument-is-not-constant",
    });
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
export function evaluateCallSource(call: DeclaredCall, scope: Scope, into: Diagnostic[]): CallSource | undefined {
  const { sourceExpression, versionExpression } = call;
  const value = sourceExpression && evaluateEarly(sourceExpression, "source", scope, into);
  if (!sourceExpression || !value) return undefined;
  const refuse = (detail: string) => void into.push(error("Unusable module source", detail, sourceExpression.range));

  const converted = convert(value, stringType);
  if (!converted.ok || converted.value.kind !== "string") return refuse("A source must be a string.");
  const source = converted.value.value;
  const kind = moduleSourceKind(source);
  if (!kind) return refuse('This is no registry address and no URL. A folder\'s path must begin with "./" or "../".');
  if (!versionExpression) return { source, sourceExpression };

  const versionValue = evaluateEarly(versionExpression, "version", scope, into);
  if (versionValue?.kind === "null") return { source, sourceExpression };
  const version = versionValue && toVersionConstraint(versionValue, versionExpression.range, into);
  if (!version) return undefined;
  if (kind !== "registry") return refuse('Only a module from a registry can have a "version" argument.');
  return { source, sourceExpression, version: version.text };
}
