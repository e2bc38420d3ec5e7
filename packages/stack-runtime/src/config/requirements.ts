import type { ProviderSource } from "@planwalk/addrs";
import { type ProviderRequirement, requiredProviders, satisfiesConstraints } from "@planwalk/configs/internal";
import { type Diagnostic, warning } from "@planwalk/diagnostics/internal";
import type { StackConfig } from "./model.ts";

/** Every provider that a stack declares or a component's module needs. The modules constrain only those that no stack does. */
export function stackRequirements({ stacks, modules }: StackConfig): ProviderRequirement[] {
  const declared = stacks.flatMap((stack) => [...stack.requiredProviders.values()]);
  const decided = new Set(declared.flatMap(({ source, constraints }) => (constraints.length > 0 ? source.text : [])));
  const all: ProviderRequirement[] = [
    ...declared,
    ...stacks.flatMap(({ named }) =>
      [...named.values()].flatMap((block) => (block.kind === "provider" ? { ...block, constraints: [] } : [])),
    ),
    ...modules
      .flatMap(({ config }) => requiredProviders(config))
      .map((one) => (decided.has(one.source.text) ? { ...one, constraints: [] } : one)),
  ];
  const merged = new Map<string, ProviderRequirement>();
  for (const { source, constraints, range } of all) {
    const first = merged.get(source.text) ?? { source, constraints, range };
    merged.set(source.text, { ...first, constraints: [...new Set([...first.constraints, ...constraints])] });
  }
  return [...merged.values()];
}

/** Warns of each module that asks for another version of a provider than the chosen one. */
export function overruledConstraints(
  { modules }: StackConfig,
  chosen: readonly { readonly source: ProviderSource; readonly version?: string | undefined }[],
): Diagnostic[] {
  const asked = modules.flatMap(({ config }) =>
    config.modules.flatMap(({ module }) => [...module.requiredProviders.values()]),
  );
  return asked.flatMap(({ source, constraints, range }) => {
    const version = chosen.find((one) => one.source.text === source.text)?.version;
    if (version === undefined || constraints.length === 0 || satisfiesConstraints(version, constraints)) return [];
    const detail = `This module asks for ${source.text} "${constraints.join(", ")}", but gets ${version}: the stack's required_providers decide.`;
    return warning("A module asks for another provider version", detail, range);
  });
}
