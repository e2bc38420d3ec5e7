// For Planwalk's other packages. It may change in any release.

export { localModuleDir, moduleSourceKind } from "./files/module-source.ts";
export { isConfigFile } from "./files/names.ts";
export { parseVariableFile } from "./files/parse.ts";
export type { ModuleFiles, ModuleRequest } from "./files/source.ts";
export * from "./index.ts";
export type { ModuleNode } from "./model/config.ts";
export { moduleAt } from "./model/config.ts";
export type {
  Check,
  Condition,
  Import,
  Local,
  Module,
  ModuleCall,
  Moved,
  Output,
  PassedProvider,
  ProviderBlock,
  ProvisionerBlock,
  Removed,
  Repeatable,
  RequiredProvider,
  Resource,
  Variable,
} from "./model/module.ts";
export { constraintsIn } from "./providers/requirements.ts";
export { providerBlockAt, resolveProvider } from "./providers/resolve.ts";
export * as Reading from "./reading.ts";
export { loadSharing } from "./tree/load.ts";
export { normalConstraints, satisfiesConstraints, satisfiesModuleConstraint } from "./versions/constraints.ts";
export { compareVersions, TERRAFORM_VERSION } from "./versions/version.ts";
