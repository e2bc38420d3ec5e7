import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import type { Environment, Place } from "../options.ts";

const isWindows = process.platform === "win32";

export function homeOf(env: Environment): string | undefined {
  return (isWindows ? env.USERPROFILE : env.HOME) || undefined;
}

/** Where Terraform keeps what belongs to a user. */
export function userDir(env: Environment): string | undefined {
  const base = isWindows ? env.APPDATA : env.HOME;
  return base ? join(base, isWindows ? "terraform.d" : ".terraform.d") : undefined;
}

export function defaultSettingsFile(env: Environment, dialect?: Place["dialect"]): string | undefined {
  const base = isWindows ? env.APPDATA : env.HOME;
  const ofOpenTofu = [
    base && join(base, isWindows ? "tofu.rc" : ".tofurc"),
    env.XDG_CONFIG_HOME && join(env.XDG_CONFIG_HOME, "opentofu/tofurc"),
  ];
  const own = dialect?.name === "opentofu" ? ofOpenTofu.find((path) => path && existsSync(path)) : undefined;
  if (own) return own;
  return base ? join(base, isWindows ? "terraform.rc" : ".terraformrc") : undefined;
}

/** Holds only what can be worked out again. It is shared between projects where the user has a home. */
export function userCacheDir({ env = {}, dir, dataDir }: Place): string {
  const caches = env.XDG_CACHE_HOME || env.LOCALAPPDATA || (env.HOME ? join(env.HOME, ".cache") : dataDir);
  return resolve(dir, caches, "planwalk");
}

function systemMirrors(env: Environment): (string | undefined)[] {
  const { HOME: home, APPDATA: appData } = env;
  if (isWindows) return [appData && join(appData, "HashiCorp/Terraform/plugins")];
  if (process.platform === "darwin") {
    return [home, "/"].map((base) => base && join(base, "Library/Application Support/io.terraform/plugins"));
  }
  const own = env.XDG_DATA_HOME || (home && join(home, ".local/share"));
  const shared = (env.XDG_DATA_DIRS || "/usr/local/share:/usr/share").split(delimiter);
  return [own, ...shared].map((base) => base && join(base, "terraform/plugins"));
}

/** The folders that are searched for providers when the settings name no way to install them. */
export function impliedMirrors(env: Environment): string[] {
  const user = userDir(env);
  return ["terraform.d/plugins", user && join(user, "plugins"), ...systemMirrors(env)].flatMap((path) => path || []);
}
