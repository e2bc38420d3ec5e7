export { type ConfigSource, memorySource } from "./files/source.ts";
export type { Config } from "./model/config.ts";
export { type ProviderRequirement, requiredProviders } from "./providers/requirements.ts";
export { type LoadedConfig, type LoadOptions, loadConfig } from "./tree/load.ts";
