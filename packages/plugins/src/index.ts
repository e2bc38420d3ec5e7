export { type PluginOptions, pluginProvider } from "./plugin-provider.ts";
export type { ProvisionerHost } from "./provisioners/arguments.ts";
export { builtinProvisioners } from "./provisioners/builtin-provisioners.ts";
