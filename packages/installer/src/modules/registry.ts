import { compareVersions, satisfiesModuleConstraint } from "@planwalk/configs/internal";
import { type Client, unlessAbsent } from "../network/client.ts";
import { discovery } from "../network/discovery.ts";
import { at, itemsAt, strings } from "../network/document.ts";
import { refuse } from "../refusal.ts";
import type { PackageAddress, RegistryAddress } from "./address.ts";
import { pointedPackage } from "./pointer.ts";

export interface Release {
  readonly version: string;
  readonly address: PackageAddress;
}

export type FindRelease = (module: RegistryAddress, constraint: string | undefined) => Promise<Release>;

/** The module registry protocol. Calls that ask for the same thing share one answer. */
export function moduleRegistries(client: Client): FindRelease {
  const discover = discovery(client);
  const releases = new Map<string, Promise<Release>>();

  const find: FindRelease = async ({ host, name }, constraint) => {
    const { base: service, credentials } = await discover(host, "modules.v1");
    const base = new URL(`${name}/`, service);
    const listing =
      (await unlessAbsent(client.document(new URL("versions", base), credentials))) ??
      refuse(`${host} has no module ${name}.`);
    const entries = itemsAt(listing.json, "modules", 0, "versions");
    const versions = strings(entries.map((entry) => at(entry, "version"))).sort(compareVersions);
    const version = versions.findLast((version) => satisfiesModuleConstraint(version, constraint));
    if (!version) {
      const newest = versions.length > 0 ? ` Its newest version is ${versions.at(-1)}.` : "";
      refuse(`${name} has no release${constraint ? ` that meets "${constraint}"` : ""}.${newest}`);
    }
    const address = pointedPackage(await client.read(new URL(`${version}/download`, base), credentials));
    return { version: version.replace(/^v/, ""), address };
  };

  return (module, constraint) => {
    const key = JSON.stringify([module.host, module.name, constraint]);
    const release = releases.get(key) ?? find(module, constraint);
    releases.set(key, release);
    return release;
  };
}
