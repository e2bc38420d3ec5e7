export { ANY_KEY, formatKey, type InstanceKey } from "./keys.ts";
export {
  type AddressStep,
  childModule,
  childPath,
  type ModuleAddress,
  type ModulePath,
  parentModule,
  ROOT_MODULE,
  ROOT_PATH,
} from "./modules.ts";
export { compareInstances, compareKeys, compareModules } from "./order.ts";
export { parseConfigAddress, parseInstanceAddress, parseModuleAddress, parseTarget } from "./parse.ts";
export { covers, isPartlyExpanded } from "./partly-expanded.ts";
export {
  BUILTIN_PROVIDER,
  defaultProvider,
  isProviderName,
  type ProviderAddress,
  type ProviderSource,
  parseProviderAddress,
  parseProviderSource,
  providerAddress,
} from "./providers.ts";
export { quoteString } from "./quote.ts";
export {
  type ConfigAddress,
  configAddress,
  type InstanceAddress,
  instanceAddress,
  type ResourceMode,
  type ResourceName,
  resourceName,
} from "./resources.ts";
export {
  type ComponentAddress,
  childStack,
  componentAddress,
  instanceInStack,
  isPartlyExpandedComponent,
  parseComponentAddress,
  parseInstanceInStack,
  ROOT_STACK,
  type StackAddress,
  stepsOverlap,
} from "./stacks.ts";
export { type Target, targetContains, targetFromSteps, targetTouchesConfig } from "./targets.ts";
