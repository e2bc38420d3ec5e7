import { type ProviderAddress, type ProviderSource, providerAddress } from "@planwalk/addrs";
import type { Expression } from "@planwalk/hcl/internal";
import { sourceOf } from "../blocks/provider-reference.ts";
import { type Config, type ModuleNode, moduleAt } from "../model/config.ts";
import type { PassedProvider, ProviderBlock, Resource } from "../model/module.ts";

/** Modules may give one provider different local names, so configurations are matched by source. */
export function blockIn(node: ModuleNode, source: ProviderSource, alias?: string): ProviderBlock | undefined {
  return [...node.module.providers.values()].find(
    (block) => block.source.text === source.text && block.alias === alias,
  );
}

export function passedInto(node: ModuleNode, source: ProviderSource, alias?: string): PassedProvider | undefined {
  return node.call?.providers.find(
    ({ inChild }) =>
      inChild.alias === alias && sourceOf(node.module.requiredProviders, inChild.localName).text === source.text,
  );
}

function resolve(node: ModuleNode, source: ProviderSource, alias: string | undefined): ProviderAddress {
  const passed = passedInto(node, source, alias);
  if (node.parent && passed) return resolve(node.parent, source, passed.inParent.alias);
  if (node.parent && alias === undefined && !blockIn(node, source)) return resolve(node.parent, source, undefined);
  return providerAddress(node.path, source, alias);
}

/**
 * The configuration that a resource uses: the one passed to its module, else the module's own, else the one that
 * the parent would use. Aliases are never inherited. A default that nobody configures is an empty one in the root.
 */
export function resolveProvider(
  node: ModuleNode,
  resource: Pick<Resource, "providerSource" | "provider">,
): ProviderAddress {
  return resolve(node, resource.providerSource, resource.provider?.alias);
}

/** Where a configuration is declared, without a block if it is implied. Undefined if it is not there at all. */
export function providerBlockAt(
  config: Config,
  { module, source, alias }: ProviderAddress,
): { readonly node: ModuleNode; readonly block: ProviderBlock | undefined } | undefined {
  const node = moduleAt(config, module);
  if (!node) return undefined;
  // A state can name a module's own configuration that has since given way to one passed in.
  if (passedInto(node, source, alias)) return providerBlockAt(config, resolve(node, source, alias));
  const block = blockIn(node, source, alias);
  return block || (!node.parent && alias === undefined) ? { node, block } : undefined;
}

/** What picks the instance of a resource's provider. */
export interface ProviderKey {
  readonly expression: Expression;
  /** The module in whose call it is written. Without one, it is in the resource's own block. */
  readonly passedTo?: ModuleNode;
}

function passedKey(node: ModuleNode, source: ProviderSource, alias: string | undefined): ProviderKey | undefined {
  const inParent = passedInto(node, source, alias)?.inParent;
  if (inParent?.key) return { expression: inParent.key, passedTo: node };
  const comesFromAbove = inParent !== undefined || (alias === undefined && !blockIn(node, source));
  return node.parent && comesFromAbove ? passedKey(node.parent, source, inParent?.alias) : undefined;
}

export function providerKeyOf(
  node: ModuleNode,
  { providerSource, provider }: Pick<Resource, "providerSource" | "provider">,
): ProviderKey | undefined {
  return provider?.key ? { expression: provider.key } : passedKey(node, providerSource, provider?.alias);
}
