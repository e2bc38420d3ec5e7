// For Planwalk's other packages. It may change in any release.

export { actionLabels, actionName, parseActionAddress } from "./actions.ts";
export * from "./index.ts";
export { formatKey } from "./keys.ts";
export { type AddressStep, childPath, parentModule } from "./modules.ts";
export { compareInstances, compareKeys, compareModules } from "./order.ts";
export { parseConfigAddress, parseStoredAddress } from "./parse.ts";
export {
  isProviderName,
  parseProviderAddress,
  parseProviderSource,
  providerBlockOf,
  providerBlockText,
  providerInstance,
} from "./providers.ts";
export { quoteString } from "./quote.ts";
export {
  componentAt,
  parseStackTarget,
  reachesComponent,
  type StackStep,
  type StackTarget,
  stepsOf,
} from "./stack-targets.ts";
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
export { targetFromSteps, targetTouchesConfig } from "./targets.ts";
