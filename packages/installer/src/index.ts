export { decodeSource } from "./decode-source.ts";
export type { Folders } from "./folders.ts";
export { diskSource } from "./modules/disk-source.ts";
export { installedProviders, installModules, installProviders } from "./on-demand.ts";
export type { InstallEvent, InstallOptions } from "./options.ts";
export type { ProviderInstallOptions } from "./providers/install.ts";
export { lockedVersions } from "./providers/lock-file.ts";
export type { InstalledProvider } from "./providers/package.ts";
export { userCacheDir } from "./settings/locations.ts";
