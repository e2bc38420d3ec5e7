import type { ProviderSource } from "@planwalk/addrs";
import { type Client, unlessAbsent } from "../../network/client.ts";
import { discovery } from "../../network/discovery.ts";
import { at, type Document, itemsAt, strings, textAt, urlAt } from "../../network/document.ts";
import { refuse } from "../../refusal.ts";
import { currentPlatform } from "../package.ts";
import type { Offer, Origin } from "./origin.ts";
import { signerOf } from "./signature.ts";

function checkCompatible(release: Document, wanted: string): void {
  const protocols = strings(itemsAt(release.json, "protocols"));
  if (protocols.length > 0 && !protocols.some((protocol) => /^[56](\.|$)/.test(protocol))) {
    refuse(`This version speaks plugin protocol ${protocols.join(" and ")}, and Planwalk speaks 5 and 6.`);
  }
  const platform = `${textAt(release, "os")}_${textAt(release, "arch")}`;
  if (platform !== wanted) refuse(`The registry offers a package for ${platform}, not ${wanted}.`);
}

/** The registry names a key, the key signs a list of checksums, and the list must have this package's. */
async function verifiedOffer(release: Document, client: Client, mayLackKeys: boolean): Promise<Offer> {
  const fetch = async (field: string) => (await client.read(urlAt(release, field), "none")).body;
  const list = await fetch("shasums_url");
  const keys = itemsAt(release.json, "signing_keys", "gpg_public_keys").map((key) => at(key, "ascii_armor"));
  const keyId =
    mayLackKeys && keys.length === 0
      ? undefined
      : await signerOf(list, await fetch("shasums_signature_url"), strings(keys));

  const lines = [...list.toString().matchAll(/^([\da-f]{64})[ \t]+\*?(\S+)/gim)];
  const signed = new Map(lines.map(([, digest = "", name]) => [name, `zh:${digest.toLowerCase()}`]));
  const filename = textAt(release, "filename");
  const hash = `zh:${textAt(release, "shasum").toLowerCase()}`;
  if (signed.get(filename) !== hash) refuse(`The registry's checksum for ${filename} is not the one that was signed.`);
  const url = urlAt(release, "download_url");
  return { kind: "download", url, hashes: [hash], signed: { keyId, hashes: [...signed.values()] } };
}

/** The provider registry protocol, with the host that each provider's source names. */
export function registries(client: Client, platform = currentPlatform()): Origin {
  const discover = discovery(client);
  const ask = async ({ host, namespace, type }: ProviderSource, path: string) => {
    const { base, credentials } = await discover(host, "providers.v1");
    return unlessAbsent(client.document(new URL(`${namespace}/${type}/${path}`, base), credentials));
  };
  return {
    name: "its registry",
    async list(source) {
      const json = (await ask(source, "versions"))?.json;
      const versions = strings(itemsAt(json, "versions").map((entry) => at(entry, "version")));
      return { versions, notices: strings(itemsAt(json, "warnings")) };
    },
    async offer(source, version) {
      const release = await ask(source, `${version}/download/${platform.replace("_", "/")}`);
      if (!release) return undefined;
      checkCompatible(release, platform);
      return verifiedOffer(release, client, client.acceptsUnsigned(source.host));
    },
  };
}
