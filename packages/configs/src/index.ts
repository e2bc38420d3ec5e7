export { localModuleDir, moduleSourceKind } from "./files/module-source.ts";
export { isConfigFile } from "./files/names.ts";
export { parseVariableFile } from "./files/parse.ts";
export { type ConfigSource, type ModuleFiles, type ModuleRequest, memorySource } from "./files/source.ts";
export type { Config, ModuleNode } from "./model/config.ts";
export type {
  Check,
  Condition,
  Import,
  Local,
  Module,
  ModuleCall,
  Moved,
  Output,
  ProviderBlock,
  ProvisionerBlock,
  Removed,
  Repeatable,
  RequiredProvider,
  Resource,
  Variable,
} from "./model/module.ts";
export { type ProviderRequirement, requiredProviders } from "./providers/requirements.ts";
export { providerBlockAt, resolveProvider } from "./providers/resolve.ts";
export * as Reading from "./reading.ts";
export { type LoadedConfig, type LoadOptions, loadConfig } from "./tree/load.ts";
export { normalConstraints, satisfiesConstraints, satisfiesModuleConstraint } from "./versions/constraints.ts";
export { compareVersions, TERRAFORM_VERSION } from "./versions/version.ts";
