import { createHash } from "node:crypto";
import * as openpgp from "openpgp";
import { currentPlatform } from "../providers/package.ts";
import { zipOf } from "./archives.ts";
import { providerSourceOf } from "./project.ts";
import type { TestServer } from "./server.ts";

export const sha256 = (bytes: Uint8Array | string) => createHash("sha256").update(bytes).digest("hex");

export function newKey(options: { date?: Date; keyExpirationTime?: number } = {}) {
  return openpgp.generateKey({ userIDs: { name: "Publisher" }, format: "object", ...options });
}

export async function sign(text: string, signingKeys: openpgp.PrivateKey, date?: Date): Promise<Uint8Array> {
  const message = await openpgp.createMessage({ binary: Buffer.from(text) });
  return openpgp.sign({ message, signingKeys, date, detached: true, format: "binary" });
}

/** Offers versions of the provider `HOST/acme/widget`, by the registry protocol and as a network mirror. */
export async function publishProvider(server: TestServer, versions: readonly string[]) {
  const source = providerSourceOf(`${server.host}/acme/widget`);
  const platform = currentPlatform();
  const [os, arch] = platform.split("_");
  const { privateKey, publicKey } = await newKey();
  const keyId = publicKey.getKeyID().toHex().toUpperCase();

  async function publish(version: string) {
    const zip = await zipOf({ [`terraform-provider-widget_v${version}`]: version, "docs/LICENSE": "", "docs.md": "" });
    const filename = `terraform-provider-widget_${version}_${platform}.zip`;
    const sums = `${sha256(zip)}  ${filename}\n${sha256(version)}  terraform-provider-widget_${version}_other_os.zip\n`;
    const paths = {
      zip: `/files/${filename}`,
      sums: `/files/${version}.sums`,
      signature: `/files/${version}.sig`,
      release: `/providers/acme/widget/${version}/download/${os}/${arch}`,
      mirrored: `/mirror/example.localhost/acme/widget/${version}.json`,
    };
    const release = {
      ...{ protocols: ["5.0"], os, arch, filename, shasum: sha256(zip) },
      ...{ download_url: paths.zip, shasums_url: server.url + paths.sums, shasums_signature_url: paths.signature },
      signing_keys: { gpg_public_keys: [{ key_id: keyId, ascii_armor: publicKey.armor() }] },
    };
    server.serve(paths.zip, zip);
    server.serve(paths.sums, sums);
    server.serve(paths.signature, await sign(sums, privateKey));
    server.serveJson(paths.release, release);
    server.serveJson(paths.mirrored, { archives: { [platform]: { url: paths.zip, hashes: [`zh:${sha256(zip)}`] } } });
    return { zip, sums, paths, release };
  }

  const newest = (await Promise.all(versions.map(publish))).at(-1);
  if (!newest) throw new Error("A provider needs a version.");
  server.serveJson("/providers/acme/widget/versions", { versions: versions.map((version) => ({ version })) });
  const index = { versions: Object.fromEntries(versions.map((version) => [version, {}])) };
  server.serveJson("/mirror/example.localhost/acme/widget/index.json", index);
  return { source, mirroredSource: providerSourceOf("example.localhost/acme/widget"), keyId, ...newest };
}

/** Offers the module `HOST/acme/NAME/any`, with the location of each version. */
export function publishModule(server: TestServer, name: string, locations: Readonly<Record<string, string>>): string {
  const base = `/modules/acme/${name}/any`;
  const versions = Object.keys(locations).map((version) => ({ version }));
  server.serveJson(`${base}/versions`, { modules: [{ versions }] });
  for (const [version, location] of Object.entries(locations)) {
    server.routes.set(`${base}/${version}/download`, (response) =>
      response.writeHead(204, { "x-terraform-get": location }).end(),
    );
  }
  return `${server.host}/acme/${name}/any`;
}
