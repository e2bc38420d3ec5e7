import { join } from "node:path";
import type { ProviderSource } from "@planwalk/addrs";
import { currentPlatform, executableIn, namesIn, packageDir } from "../package.ts";
import type { Offer, Origin } from "./origin.ts";

/** By version. Under `HOST/NAMESPACE/TYPE` a package is a zip file, or unpacked in `VERSION/PLATFORM`. */
export function offersIn(root: string, source: ProviderSource): ReadonlyMap<string, Offer> {
  const prefix = `terraform-provider-${source.type}_`;
  const suffix = `_${currentPlatform()}.zip`;
  const offers = new Map<string, Offer>();
  for (const name of namesIn(join(root, source.text))) {
    const path = packageDir(root, source, name);
    if (executableIn(path, source)) offers.set(name, { kind: "folder", path });
    if (!name.toLowerCase().startsWith(prefix) || !name.endsWith(suffix)) continue;
    const version = name.slice(prefix.length, -suffix.length);
    if (!offers.has(version)) offers.set(version, { kind: "archive", path: join(root, source.text, name) });
  }
  return offers;
}

export function folderMirror(root: string): Origin {
  return {
    name: root,
    list: async (source) => ({ versions: [...offersIn(root, source).keys()] }),
    offer: async (source, version) => offersIn(root, source).get(version),
  };
}
