import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import { type Expression, evaluate } from "@planwalk/hcl";
import { convert, stringType, type Value } from "@planwalk/values";
import type { VersionConstraint } from "../model/module.ts";
import { parseConstraint } from "../versions/constraints.ts";

const SUMMARY = "Malformed version constraint";

/** Null means that there is no constraint. */
export function toVersionConstraint(
  value: Value,
  range: Range,
  diagnostics: Diagnostic[],
): VersionConstraint | undefined {
  if (value.kind === "null" || value.kind === "unknown") return undefined;
  const converted = convert(value, stringType);
  const text = converted.ok && converted.value.kind === "string" ? converted.value.value : "";
  if (parseConstraint(text)) return { text, range };
  diagnostics.push(error(SUMMARY, 'A constraint is a string such as "~> 1.2" or ">= 1.2.0, < 2.0.0".', range));
  return undefined;
}

export function readVersionConstraint(
  expression: Expression | undefined,
  diagnostics: Diagnostic[],
): VersionConstraint | undefined {
  if (!expression) return undefined;
  const evaluated = evaluate(expression);
  diagnostics.push(...evaluated.diagnostics);
  return toVersionConstraint(evaluated.value, expression.range, diagnostics);
}

/** Providers are versioned more strictly than modules and Terraform itself. */
export function checkProviderConstraint(text: string, range: Range, diagnostics: Diagnostic[]): void {
  if (!/(?:^|[\s,=<>])(?:v|\d+\.\d+\.\d+\.)/i.test(text)) return;
  diagnostics.push(error(SUMMARY, 'A provider\'s version has at most three numbers and no leading "v".', range));
}
