import type { ProviderSource } from "@planwalk/addrs";
import { type Client, unlessAbsent } from "../../network/client.ts";
import { at, itemsAt, shown, strings, urlAt } from "../../network/document.ts";
import { normalHost } from "../../settings/settings.ts";
import { currentPlatform } from "../package.ts";
import type { Origin } from "./origin.ts";

/** The provider network mirror protocol. */
export function networkMirror(base: URL, client: Client, platform = currentPlatform()): Origin {
  const ask = ({ host, namespace, type }: ProviderSource, name: string) =>
    unlessAbsent(client.document(new URL(`./${normalHost(host)}/${namespace}/${type}/${name}.json`, base)));
  return {
    name: shown(base),
    async list(source) {
      const index = await ask(source, "index");
      return { versions: Object.keys(at(index?.json, "versions") ?? {}) };
    },
    async offer(source, version) {
      const release = await ask(source, version);
      const archive = ["archives", platform];
      if (!release || !at(release.json, ...archive)) return undefined;
      const hashes = strings(itemsAt(release.json, ...archive, "hashes"));
      return { kind: "download", url: urlAt(release, ...archive, "url"), hashes };
    },
  };
}
