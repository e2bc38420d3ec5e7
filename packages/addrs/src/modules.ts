import { formatKey, type InstanceKey } from "./keys.ts";

/** A module in the configuration, whatever its instances: `module.a.module.b`. */
export interface ModulePath {
  readonly names: readonly string[];
  readonly text: string;
}

/** A name with the key that follows it, if any. */
export interface AddressStep {
  readonly name: string;
  readonly key: InstanceKey;
}

/** One instance of a module: `module.a["x"].module.b[0]`. */
export interface ModuleAddress {
  readonly steps: readonly AddressStep[];
  readonly path: ModulePath;
  readonly text: string;
}

/** The root module in the configuration, where calls have no keys. */
export const ROOT_PATH: ModulePath = { names: [], text: "" };
/** The one instance of the root module. */
export const ROOT_MODULE: ModuleAddress = { steps: [], path: ROOT_PATH, text: "" };

/** The text of something inside a module or a stack. The root has no name of its own. */
export function within(outer: { readonly text: string }, text: string): string {
  return outer.text === "" ? text : `${outer.text}.${text}`;
}

export function childPath(parent: ModulePath, name: string): ModulePath {
  return { names: [...parent.names, name], text: within(parent, `module.${name}`) };
}

/** The instance of a module that `parent` calls. */
export function childModule(parent: ModuleAddress, name: string, key?: InstanceKey): ModuleAddress {
  return {
    steps: [...parent.steps, { name, key }],
    path: childPath(parent.path, name),
    text: within(parent, `module.${name}${formatKey(key)}`),
  };
}

/** The root module is its own parent. */
export function parentModule(module: ModuleAddress): ModuleAddress {
  return module.steps.slice(0, -1).reduce((parent, step) => childModule(parent, step.name, step.key), ROOT_MODULE);
}
