import { type ProviderRequirement, requiredProviders } from "@planwalk/configs";
import type { StackConfig } from "./model.ts";

/** Every provider that a stack declares or a component's module needs, with all the constraints on it. */
export function stackRequirements({ stacks, modules }: StackConfig): ProviderRequirement[] {
  const all: ProviderRequirement[] = [
    ...stacks.flatMap((stack) => [...stack.requiredProviders.values()]),
    ...stacks.flatMap(({ named }) =>
      [...named.values()].flatMap((block) => (block.kind === "provider" ? { ...block, constraints: [] } : [])),
    ),
    ...modules.flatMap(({ config }) => requiredProviders(config)),
  ];
  const merged = new Map<string, ProviderRequirement>();
  for (const { source, constraints, range } of all) {
    const first = merged.get(source.text) ?? { source, constraints, range };
    merged.set(source.text, { ...first, constraints: [...new Set([...first.constraints, ...constraints])] });
  }
  return [...merged.values()];
}
