export type { Folders } from "./folders.ts";
export { decodeSource } from "./modules/decode.ts";
export { diskSource } from "./modules/disk-source.ts";
export { type InstallOptions, installProviders } from "./providers/install.ts";
export { installedProviders } from "./providers/installed.ts";
export type { InstalledProvider } from "./providers/mirror.ts";
