import type { ProviderSource } from "@planwalk/addrs";
import type { Range } from "@planwalk/diagnostics";
import { compareStrings } from "@planwalk/values/internal";
import { sourceOf } from "../blocks/provider-reference.ts";
import type { Config } from "../model/config.ts";
import type { Module } from "../model/module.ts";

/** A provider, with the constraints on its version. */
export interface ProviderRequirement {
  readonly source: ProviderSource;
  /** All of them must hold. */
  readonly constraints: readonly string[];
  /** The first place that needs the provider. */
  readonly range?: Range;
}

function* requirementsIn(module: Module): Iterable<ProviderRequirement> {
  yield* module.requiredProviders.values();
  for (const { source, version, range } of module.providers.values()) {
    yield { source, constraints: version ? [version.text] : [], range };
  }
  for (const { providerSource, range } of [...module.resources.values(), ...module.actions.values()]) {
    yield { source: providerSource, constraints: [], range };
  }
  for (const { provider, resource, to } of module.imports) {
    // A block that is still to be generated will need the provider that its type implies.
    const lacksBlock = resource.module.names.length === 0 && !module.resources.has(resource.text);
    const localName = provider?.localName ?? (lacksBlock ? resource.resource.type.split("_")[0] : undefined);
    if (!localName) continue;
    yield { source: sourceOf(module.requiredProviders, localName), constraints: [], range: (provider ?? to).range };
  }
}

/** What one module says of a provider's version, under all its local names. */
export function constraintsIn(module: Module, source: ProviderSource): string[] {
  return [...requirementsIn(module)].flatMap((each) => (each.source.text === source.text ? each.constraints : []));
}

/** Every provider that any module declares or uses, the built-in one too, in the order of their sources. */
export function requiredProviders(config: Config): readonly ProviderRequirement[] {
  const bySource = new Map<string, ProviderRequirement>();
  for (const { module } of config.modules) {
    for (const { source, constraints, range } of requirementsIn(module)) {
      const known = bySource.get(source.text);
      if (known && constraints.length === 0) continue;
      const all = new Set([...(known?.constraints ?? []), ...constraints]);
      bySource.set(source.text, { source, constraints: [...all], range: known?.range ?? range });
    }
  }
  return [...bySource.values()].sort((a, b) => compareStrings(a.source.text, b.source.text));
}
