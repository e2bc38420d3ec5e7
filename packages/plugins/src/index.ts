export { attachedProvider, type PluginOptions, pluginProvider } from "./plugin-provider.ts";
export type { AttachOptions } from "./process/plugin.ts";
export type { ProvisionerHost } from "./provisioners/arguments.ts";
export { builtinProvisioners } from "./provisioners/builtin-provisioners.ts";
export { serveProvider } from "./serve/serve-provider.ts";
