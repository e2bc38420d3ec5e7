export { ANY_KEY, type InstanceKey } from "./keys.ts";
export { childModule, type ModuleAddress, type ModulePath, ROOT_MODULE, ROOT_PATH } from "./modules.ts";
export { parseInstanceAddress, parseModuleAddress, parseTarget } from "./parse.ts";
export { covers, isPartlyExpanded } from "./partly-expanded.ts";
export {
  BUILTIN_PROVIDER,
  defaultProvider,
  type ProviderAddress,
  type ProviderSource,
  providerAddress,
} from "./providers.ts";
export {
  type ConfigAddress,
  configAddress,
  type InstanceAddress,
  instanceAddress,
  type ResourceMode,
  type ResourceName,
  resourceName,
} from "./resources.ts";
export { type Target, targetContains } from "./targets.ts";
