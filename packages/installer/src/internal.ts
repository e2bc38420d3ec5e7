// For Planwalk's other packages. It may change in any release.

export { decodeSource } from "./decode-source.ts";
export * from "./index.ts";
export { type Manifest, manifestPath, modulesDir, readManifest, relativeDir } from "./modules/manifest.ts";
export { withoutCredentials } from "./modules/secrets.ts";
export { copyModule, hostSettings, lockProviders, mirrorProviders } from "./on-demand.ts";
export type { InstalledProvider } from "./providers/package.ts";
export { userCacheDir } from "./settings/locations.ts";
