export type { Folders } from "./folders.ts";
export { diskSource } from "./modules/disk-source.ts";
export { installedProviders, installModules, installProviders } from "./on-demand.ts";
export type { InstallEvent, InstallOptions } from "./options.ts";
export { lockedVersions } from "./providers/lock-file.ts";
