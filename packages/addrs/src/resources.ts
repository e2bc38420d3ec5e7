import { formatKey, type InstanceKey } from "./keys.ts";
import { type ModuleAddress, type ModulePath, within } from "./modules.ts";

/** Which of `resource`, `data` and `ephemeral` declares it. */
export type ResourceMode = "managed" | "data" | "ephemeral";

/** A resource as its own module refers to it: `data.aws_ami.base`. */
export interface ResourceName {
  readonly mode: ResourceMode;
  readonly type: string;
  readonly name: string;
  readonly text: string;
}

/** A resource block, whatever its instances: `module.a.aws_subnet.private`. */
export interface ConfigAddress {
  readonly module: ModulePath;
  readonly resource: ResourceName;
  readonly text: string;
}

/** One instance of a resource: `module.a["x"].aws_subnet.private[0]`. */
export interface InstanceAddress {
  readonly module: ModuleAddress;
  readonly resource: ResourceName;
  readonly key: InstanceKey;
  readonly text: string;
  /** The text without the last key, which the instances in one module instance share. */
  readonly resourceText: string;
  /** The text without any key: that of its `ConfigAddress`. */
  readonly configText: string;
}

/** What a resource is called inside its module. */
export function resourceName(mode: ResourceMode, type: string, name: string): ResourceName {
  return { mode, type, name, text: mode === "managed" ? `${type}.${name}` : `${mode}.${type}.${name}` };
}

/** A resource block, apart from any instance of it or of its module. */
export function configAddress(module: ModulePath, resource: ResourceName): ConfigAddress {
  return { module, resource, text: within(module, resource.text) };
}

/** One instance of a resource, in one instance of a module. */
export function instanceAddress(module: ModuleAddress, resource: ResourceName, key?: InstanceKey): InstanceAddress {
  const resourceText = within(module, resource.text);
  const configText = within(module.path, resource.text);
  return { module, resource, key, text: resourceText + formatKey(key), resourceText, configText };
}
