import type { Config, Module, ModuleNode } from "@planwalk/configs/internal";

function mapModules(config: Config, change: (module: Module, node: ModuleNode) => Module): Config {
  const copies = new Map<ModuleNode | undefined, ModuleNode & { children: Map<string, ModuleNode> }>();
  for (const node of config.modules) {
    const parent = copies.get(node.parent);
    const copy = { ...node, module: change(node.module, node), parent, children: new Map() };
    copies.set(node, copy);
    if (node.call) parent?.children.set(node.call.name, copy);
  }
  return { root: copies.get(config.root) ?? config.root, modules: [...copies.values()] };
}

/** The outputs of a root module are stored, which an ephemeral one must never be. */
export function withoutEphemeralOutputs(config: Config): Config {
  const kept = [...config.root.module.outputs].filter(([, { ephemeral }]) => !ephemeral);
  if (kept.length === config.root.module.outputs.size) return config;
  return mapModules(config, (module, { parent }) => (parent ? module : { ...module, outputs: new Map(kept) }));
}

/** `prevent_destroy` guards a deployment's objects, not those of a test. */
export function unguarded(config: Config): Config {
  return mapModules(config, (module) => ({
    ...module,
    resources: new Map(
      Array.from(module.resources, ([name, resource]) => [name, { ...resource, preventDestroy: false }]),
    ),
  }));
}
