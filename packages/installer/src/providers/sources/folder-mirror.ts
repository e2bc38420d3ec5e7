import { join } from "node:path";
import type { ProviderSource } from "@planwalk/addrs";
import { normalHost } from "../../settings/settings.ts";
import { currentPlatform, executableIn, namesIn } from "../package.ts";
import type { Offer, Origin } from "./origin.ts";

/** Each `HOST/NAMESPACE/TYPE` that names the provider, in any letter case and with or without the default port. */
function foldersOf(root: string, { host, namespace, type }: ProviderSource): string[] {
  const within = (folder: string, wanted: string, normal: (name: string) => string) =>
    namesIn(folder)
      .filter((name) => normal(name) === normal(wanted))
      .map((name) => join(folder, name));
  const lowerCase = (name: string) => name.toLowerCase();
  return within(root, host, normalHost)
    .flatMap((folder) => within(folder, namespace, lowerCase))
    .flatMap((folder) => within(folder, type, lowerCase));
}

/** By version. In the provider's folder a package is a zip file, or unpacked in `VERSION/PLATFORM`. */
export function offersIn(
  root: string,
  source: ProviderSource,
  platform = currentPlatform(),
): ReadonlyMap<string, Offer> {
  const prefix = `terraform-provider-${source.type}_`;
  const suffix = `_${platform}.zip`;
  const offers = new Map<string, Offer>();
  for (const folder of foldersOf(root, source)) {
    for (const name of namesIn(folder)) {
      const path = join(folder, name, platform);
      if (executableIn(path, source)) offers.set(name, { kind: "folder", path });
      if (!name.toLowerCase().startsWith(prefix) || !name.endsWith(suffix)) continue;
      const version = name.slice(prefix.length, -suffix.length);
      if (!offers.has(version)) offers.set(version, { kind: "archive", path: join(folder, name) });
    }
  }
  return offers;
}

export function folderMirror(root: string, platform = currentPlatform()): Origin {
  return {
    name: root,
    list: async (source) => ({ versions: [...offersIn(root, source, platform).keys()] }),
    offer: async (source, version) => offersIn(root, source, platform).get(version),
  };
}
