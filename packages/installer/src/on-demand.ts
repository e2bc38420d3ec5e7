// Most runs install nothing, so this code, and Node's for hashes and processes, is evaluated only when it is called.
import type * as Modules from "./modules/install.ts";
import type * as Providers from "./providers/install.ts";
import type * as Installed from "./providers/installed.ts";

/** Installs every module that the configuration calls, and gives it loaded. */
export const installModules: typeof Modules.installModules = async (options, load) =>
  (await import("./modules/install.ts")).installModules(options, load);

/** Chooses versions, installs them, and records them in the lock file. */
export const installProviders: typeof Providers.installProviders = async (options) =>
  (await import("./providers/install.ts")).installProviders(options);

/** Finds the executables that `init` has installed for these providers. */
export const installedProviders: typeof Installed.installedProviders = async (place, needed) =>
  (await import("./providers/installed.ts")).installedProviders(place, needed);
