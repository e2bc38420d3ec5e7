// For Planwalk's other packages. It may change in any release.

export { fromLaterTerraform } from "./blocks/unsupported.ts";
export { DIALECTS } from "./dialects/table.ts";
export { HOW_TO_SWITCH } from "./dialects/terraform.ts";
export type { Encryption, EncryptionMethod, KeyProviderSettings, Methods } from "./encryption/model.ts";
export { readEncryption } from "./encryption/read.ts";
export { localModuleDir, moduleSourceKind } from "./files/module-source.ts";
export { isConfigFile, isOverrideFile, isTofuFile } from "./files/names.ts";
export { parseFile, parseVariableFile } from "./files/parse.ts";
export type { ModuleFiles, ModuleRequest } from "./files/source.ts";
export * from "./index.ts";
export type { ActionEvent, ActionTrigger } from "./model/action.ts";
export type { ModuleNode } from "./model/config.ts";
export { moduleAt } from "./model/config.ts";
export type { Dialect, DialectName } from "./model/dialect.ts";
export type {
  Action,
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
export { type ProviderKey, providerBlockAt, providerKeyOf, resolveProvider } from "./providers/resolve.ts";
export * as Reading from "./reading.ts";
export { loadModuleAlone } from "./tree/alone.ts";
export { loadSharing } from "./tree/load.ts";
export { earlyRootScope } from "./tree/root-scope.ts";
export { isAboutAnInput } from "./tree/static-references.ts";
export { normalConstraints, satisfiesConstraints, satisfiesModuleConstraint } from "./versions/constraints.ts";
export { compareVersions, TERRAFORM_VERSION } from "./versions/version.ts";
