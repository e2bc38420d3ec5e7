// Most runs install nothing, so this code, and Node's for hashes and processes, is evaluated only when it is called.
import type * as Modules from "./modules/install.ts";
import type * as Providers from "./providers/install.ts";
import type * as Installed from "./providers/installed.ts";

export const installModules: typeof Modules.installModules = async (options, load) =>
  (await import("./modules/install.ts")).installModules(options, load);

export const installProviders: typeof Providers.installProviders = async (options) =>
  (await import("./providers/install.ts")).installProviders(options);

export const installedProviders: typeof Installed.installedProviders = async (place, needed) =>
  (await import("./providers/installed.ts")).installedProviders(place, needed);
