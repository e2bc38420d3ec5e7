import { defaultProvider } from "@planwalk/addrs";
import { type Diagnostic, type Range, warning } from "@planwalk/diagnostics/internal";
import type { Module } from "../model/module.ts";

function twoNames(source: string, first: string, second: string, range: Range): Diagnostic {
  const detail = `This module calls ${source} both "${first}" and "${second}". Use one name, with aliases if needed.`;
  return warning("One provider under two names", detail, range);
}

/** A module should know each provider by one local name, counting the names that blocks imply. */
export function checkLocalNames({ requiredProviders, providers, resources }: Module): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const nameBySource = new Map<string, string>();
  const configured = new Set([...providers.values()].map((block) => block.localName));
  for (const [name, { source, range }] of requiredProviders) {
    const isImpliedByBlock =
      configured.has(source.type) && defaultProvider(source.type, requiredProviders.registry).text === source.text;
    const other = nameBySource.get(source.text) ?? (isImpliedByBlock ? source.type : name);
    if (other !== name) diagnostics.push(twoNames(source.text, other, name, range));
    nameBySource.set(source.text, name);
  }
  for (const { provider, providerLocalName, providerSource, range } of resources.values()) {
    const declared = nameBySource.get(providerSource.text);
    if (declared && !provider && !requiredProviders.has(providerLocalName)) {
      diagnostics.push(twoNames(providerSource.text, declared, providerLocalName, range));
    }
  }
  return diagnostics;
}
