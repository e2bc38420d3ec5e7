import type { ModulePath } from "@planwalk/addrs";
import type { SourceFile } from "@planwalk/diagnostics";
import type { Module, ModuleCall } from "./module.ts";

/** The tree of modules, checked as far as that needs no schema. */
export interface Config {
  readonly root: ModuleNode;
  /** Every module, parents first. */
  readonly modules: readonly ModuleNode[];
}

/** A module at one place in the tree. A folder that is called twice gives two nodes. */
export interface ModuleNode {
  readonly path: ModulePath;
  /** Relative to the root module's folder, with `/` between its parts. */
  readonly dir: string;
  readonly files: readonly SourceFile[];
  readonly module: Module;
  readonly parent?: ModuleNode;
  /** The block in the parent that calls it. */
  readonly call?: ModuleCall;
  readonly children: ReadonlyMap<string, ModuleNode>;
  /** The names of its `module` blocks. After an error, some may have no child. */
  readonly callNames: ReadonlySet<string>;
}

export function moduleAt(config: Config, path: ModulePath): ModuleNode | undefined {
  return path.names.reduce<ModuleNode | undefined>((node, name) => node?.children.get(name), config.root);
}
