// What some rows need beside their folder. Each gives `files` to add and an `env`.
import { createHash, randomBytes } from "node:crypto";
import { mkdir, symlink } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { startHcp } from "../../testing/clouds/hcp.mjs";
import { startHosts } from "../../testing/clouds/hosts.mjs";
import { lines } from "./inputs.mjs";

const require = createRequire(new URL("../../../packages/installer/", import.meta.url));
const PLATFORM = `${process.platform}_${process.arch.replace("x64", "amd64")}`;

/** A stand-in from tooling/testing/clouds, as the backend. */
export const backend =
  (header, start, more = "") =>
  async ({ atEnd }) => {
    const { env, settings } = await start(atEnd);
    const assignments = Object.entries(settings).map(([name, value]) => `${name} = "${value}"\n`);
    return { env, files: { "backend.tf": `terraform {\n${header} {\n${assignments.join("")}${more}\n}\n}` } };
  };

/** With the workspace "app". One that Terraform created would execute remotely. */
export async function startLocalHcp(atEnd) {
  const hcp = await startHcp(atEnd);
  hcp.add("app");
  return hcp;
}

/** Puts notes.mjs where `init -plugin-dir=../plugins` finds it. */
export async function servedProvider({ root }) {
  const dir = join(root, "plugins/example.com/acme/notes/1.0.0", PLATFORM);
  await mkdir(dir, { recursive: true });
  await symlink(fileURLToPath(new URL("notes.mjs", import.meta.url)), join(dir, "terraform-provider-notes"));
}

/** A registry with `size` signed providers of 2 MB each, and a configuration that needs them all. */
export async function registry({ size, atEnd }) {
  const [openpgp, { ZipFile }] = [require("openpgp"), require("yazl")];
  const archive = new ZipFile();
  archive.addBuffer(Buffer.from(randomBytes(2 ** 20).toString("hex")), "terraform-provider-any");
  archive.end();
  const zip = await buffer(archive.outputStream);
  const shasum = createHash("sha256").update(zip).digest("hex");
  const sums = Buffer.from(`${shasum}  any.zip\n`);
  const { privateKey, publicKey } = await openpgp.generateKey({ userIDs: { name: "Publisher" }, format: "object" });
  const message = await openpgp.createMessage({ binary: sums });
  const signature = await openpgp.sign({ message, signingKeys: privateKey, detached: true, format: "binary" });
  const [os, arch] = PLATFORM.split("_");
  const answers = {
    "terraform.json": { "providers.v1": "/providers/" },
    versions: { versions: [{ version: "1.0.0", protocols: ["5.0"], platforms: [{ os, arch }] }] },
    [arch]: {
      ...{ protocols: ["5.0"], os, arch, filename: "any.zip", shasum },
      ...{ download_url: "/zip", shasums_url: "/sums", shasums_signature_url: "/signature" },
      signing_keys: { gpg_public_keys: [{ key_id: publicKey.getKeyID().toHex(), ascii_armor: publicKey.armor() }] },
    },
    ...{ zip, sums, signature: Buffer.from(signature) },
  };
  const { env } = await startHosts(
    { "registry.test": ({ url }) => [200, answers[url.pathname.split("/").at(-1)]] },
    atEnd,
  );
  const required = lines(size, (i) => `p${i} = { source = "registry.test/acme${i}/any" }`);
  return { env, files: { "main.tf": `terraform {\nrequired_providers {\n${required}\n}\n}` } };
}
