import type { ProviderSource } from "@planwalk/addrs";
import { type Config, type Module, Reading, resolveProvider } from "@planwalk/configs/internal";
import { type Diagnostic, error, warning } from "@planwalk/diagnostics/internal";
import type { ComponentModule } from "./model.ts";

/** What a module may not do as a component: the stack configures its providers and keeps its state. */
export function checkComponentModule({ root, modules }: Config): Diagnostic[] {
  const diagnostics = modules.flatMap(({ module }) =>
    Array.from(module.providers.values(), ({ range }) => {
      const detail = "Move it to a provider block of the stack, and assign that in the component's providers.";
      return error("A component's module cannot configure a provider", detail, range);
    }),
  );
  const { backend } = root.module;
  const unused = "A component is stored in the state of its stack. Adopt an earlier state with stack state push.";
  return backend ? [...diagnostics, warning("No effect in a component", unused, backend.range)] : diagnostics;
}

/** The slots are the aliases that the module declares, and the configurations that anything in it uses. */
export function componentModule(config: Config): ComponentModule {
  const { module } = config.root;
  const slots = new Map<string, ProviderSource>();
  const need = (source: ProviderSource, alias?: string) => slots.set(slotNameOf(module, source, alias), source);
  for (const { source, aliases } of module.requiredProviders.values()) for (const alias of aliases) need(source, alias);
  for (const node of config.modules) {
    for (const resource of [...node.module.resources.values(), ...node.module.actions.values()]) {
      const { source, alias } = resolveProvider(node, resource);
      need(source, alias);
    }
  }
  for (const { provider } of module.imports) {
    if (provider) need(Reading.sourceOf(module.requiredProviders, provider.localName), provider.alias);
  }
  return { config, slots };
}

/** The key in `providers` that fills a slot. */
export function slotNameOf({ requiredProviders }: Module, source: ProviderSource, alias?: string): string {
  const [localName = source.type] = [...requiredProviders].find(([, one]) => one.source.text === source.text) ?? [];
  return Reading.configurationName(localName, alias);
}
