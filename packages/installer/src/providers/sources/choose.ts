import { resolve } from "node:path";
import type { ProviderSource } from "@planwalk/addrs";
import type { Client } from "../../network/client.ts";
import type { Place } from "../../options.ts";
import { impliedMirrors } from "../../settings/locations.ts";
import { type Method, serves } from "../../settings/methods.ts";
import { folderMirror, offersIn } from "./folder-mirror.ts";
import { networkMirror } from "./network-mirror.ts";
import type { Origin } from "./origin.ts";
import { registries } from "./registry.ts";

export type OriginsFor = (source: ProviderSource) => readonly Origin[];

/** Plugin folders shut out all else. Then come the settings' methods, and without those the usual places. */
export function chooseOrigins({ dir, env = {} }: Place, pluginDirs: readonly string[], client: Client): OriginsFor {
  const folder = (path: string) => folderMirror(resolve(dir, path));
  if (pluginDirs.length > 0) return () => pluginDirs.map(folder);

  const direct = registries(client);
  function originOf(method: Method): Origin {
    if (method.kind === "direct") return direct;
    return method.kind === "filesystem_mirror" ? folder(method.path) : networkMirror(method.url, client);
  }
  const { methods } = client.settings;
  if (methods) return (source) => methods.filter((method) => serves(method, source)).map(originOf);

  return (source) => {
    const local = impliedMirrors(env).filter((path) => offersIn(resolve(dir, path), source).size > 0);
    return local.length > 0 ? local.map(folder) : [direct];
  };
}
