import { defaultProvider, isProviderName, type ProviderSource } from "@planwalk/addrs/internal";
import { type Diagnostic, error, type Range } from "@planwalk/diagnostics";
import { asReference, type Expression } from "@planwalk/hcl";
import type { Module, ProviderReference } from "../model/module.ts";
import { firstAttribute, withoutLegacyQuotes } from "./references.ts";

export type Requirements = Module["requiredProviders"];

export function sourceOf(requirements: Requirements, localName: string): ProviderSource {
  return requirements.get(localName)?.source ?? defaultProvider(localName, requirements.registry);
}

export function configurationName(localName: string, alias: string | undefined): string {
  return alias ? `${localName}.${alias}` : localName;
}

export function checkLocalName(name: string, range: Range, diagnostics: Diagnostic[]): boolean {
  if (isProviderName(name) && name === name.toLowerCase()) return true;
  const detail = `A provider's name has lower-case letters, digits and single dashes between them, unlike "${name}".`;
  diagnostics.push(error("Malformed provider name", detail, range));
  return false;
}

export function readProviderReference(
  expression: Expression | undefined,
  diagnostics: Diagnostic[],
  { mayHaveKey = false } = {},
): ProviderReference | undefined {
  if (!expression) return undefined;
  const { range } = expression;
  const reference = asReference(withoutLegacyQuotes(expression, diagnostics));
  const alias = reference && firstAttribute(reference);
  const last = reference?.steps[1];
  const key = mayHaveKey && alias && last?.kind === "index" ? last.key : undefined;
  if (!reference || reference.steps.length > (key ? 2 : alias ? 1 : 0)) {
    const detail = "Write the provider's name, alone or with a dot and an alias: aws, aws.west.";
    diagnostics.push(error("Malformed provider reference", detail, range));
    return undefined;
  }
  if (!checkLocalName(reference.root, range, diagnostics)) return undefined;
  return {
    localName: reference.root,
    alias,
    ...(key && { key }),
    text: configurationName(reference.root, alias),
    range,
  };
}
