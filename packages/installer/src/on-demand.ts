// Most runs install nothing, so this code, and Node's for hashes and processes, is evaluated only when it is called.

import type * as Copy from "./modules/copy.ts";
import type * as Modules from "./modules/install.ts";
import type * as Providers from "./providers/install.ts";
import type * as Installed from "./providers/installed.ts";
import type * as Locking from "./providers/lock.ts";
import type * as Mirroring from "./providers/mirror.ts";
import type * as Host from "./settings/host.ts";

/** Installs every module that the configuration calls, and gives it loaded. */
export const installModules: typeof Modules.installModules = async (options, load) =>
  (await import("./modules/install.ts")).installModules(options, load);

/** Chooses versions, installs them, and records them in the lock file. */
export const installProviders: typeof Providers.installProviders = async (options) =>
  (await import("./providers/install.ts")).installProviders(options);

/** Finds the executables that `init` has installed for these providers. */
export const installedProviders: typeof Installed.installedProviders = async (place, needed) =>
  (await import("./providers/installed.ts")).installedProviders(place, needed);

export const copyModule: typeof Copy.copyModule = async (options, source) =>
  (await import("./modules/copy.ts")).copyModule(options, source);

export const lockProviders: typeof Locking.lockProviders = async (options) =>
  (await import("./providers/lock.ts")).lockProviders(options);

export const mirrorProviders: typeof Mirroring.mirrorProviders = async (options) =>
  (await import("./providers/mirror.ts")).mirrorProviders(options);

export const hostSettings: typeof Host.hostSettings = async (place, host) =>
  (await import("./settings/host.ts")).hostSettings(place, host);
