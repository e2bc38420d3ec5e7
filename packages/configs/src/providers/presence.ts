import type { Diagnostic } from "@planwalk/diagnostics";
import { configurationName, sourceOf } from "../blocks/provider-reference.ts";
import type { Config, ModuleNode } from "../model/config.ts";
import type { ProviderReference } from "../model/module.ts";
import { errorWithoutRange } from "../unranged.ts";
import { blockIn, passedInto } from "./resolve.ts";

function isPresent(node: ModuleNode, { localName, alias }: ProviderReference): boolean {
  const { requiredProviders } = node.module;
  const source = sourceOf(requiredProviders, localName);
  if (blockIn(node, source, alias) || passedInto(node, source, alias)) return true;
  // The root's requirements imply empty defaults. Its configuration_aliases are for whoever runs it to supply.
  const required = node.parent ? [] : [...requiredProviders.values()];
  return required.some((one) => one.source.text === source.text && (!alias || one.aliases.includes(alias)));
}

/** An alias, and anything that a module passes on, must be declared in that module or passed to it by name. */
export function checkProvidersPresent(config: Config): Diagnostic[] {
  return config.modules.flatMap((node) => {
    const { resources, actions, calls, providers } = node.module;
    const used = [...resources.values(), ...actions.values()].flatMap(({ provider }) =>
      provider?.alias ? provider : [],
    );
    const passedOn = [...calls.values()].flatMap((call) => call.providers.map(({ inParent }) => inParent));
    return [...used, ...passedOn]
      .filter((reference) => !isPresent(node, reference))
      .map(({ localName, alias, range }) => {
        const remedy = node.parent
          ? 'Pass it in the "providers" of the module\'s call.'
          : "Add a provider block for it.";
        const where = node.path.text || "The root module";
        const others = providers.size > 0 ? ` It has ${[...providers.keys()].join(", ")}.` : "";
        const detail = `${where} has no configuration ${configurationName(localName, alias)}.${others} ${remedy}`;
        return errorWithoutRange("Provider configuration not found", detail, range);
      });
  });
}
