import { readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { reformatKey } from "openpgp";
import { expect, test } from "vitest";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { type InstallEvent, installProviders } from "../index.ts";
import { zipOf } from "../testing/archives.ts";
import { project, read, told, write } from "../testing/project.ts";
import { newKey, publishProvider, sha256, sign } from "../testing/registry.ts";
import { startServer } from "../testing/server.ts";
import { terraform } from "../testing/terraform.ts";
import type { ProviderInstallOptions } from "./install.ts";
import { LOCK_FILE } from "./lock-file.ts";

async function setUp(via: "registry" | "mirror" = "registry") {
  const server = await startServer();
  const provider = await publishProvider(server, ["1.0.0", "1.1.0"]);
  const source = via === "mirror" ? provider.mirroredSource : provider.source;
  const method = via === "mirror" ? `network_mirror { url = "${server.url}/mirror/" }` : "direct {}";
  const files = {
    "main.tf": `terraform {\n required_providers {\n widget = { source = "${source.text}", version = "~> 1.0" }\n}\n}`,
    rc: `credentials "${server.host}" { token = "hush" }\nprovider_installation {\n${method}\n}`,
  };
  const newProject = (env = {}) => ({ ...project(files), env: { ...server.env, TF_CLI_CONFIG_FILE: "rc", ...env } });
  const folders = newProject();
  const install = async (options: Partial<ProviderInstallOptions> = {}) =>
    told(await installProviders({ ...folders, requirements: [{ source, constraints: ["~> 1.0"] }], ...options }));
  const leftOver = () =>
    readdirSync(folders.dir, { recursive: true }).filter((name) => /partial|widget|lock/.test(String(name)));
  return { server, ...provider, folders, newProject, install, leftOver };
}

test("a signed package is installed, with the hashes of every platform, and is not asked for again", async () => {
  const { server, folders, install, zip, keyId } = await setUp();
  const events: InstallEvent[] = [];
  expect(await install({ onProgress: (event) => events.push(event) })).toBe("1.1.0");
  expect(events.slice(-2)).toMatchObject([{ received: zip.length, total: zip.length }, { signedBy: keyId }]);
  expect(read(folders, LOCK_FILE).match(/(?<=zh:)\w+/g)).toEqual([sha256(zip), sha256("1.1.0")].sort());
  const carried = server.requests.map(({ url, authorization }) => [url.startsWith("/files"), authorization]);
  expect(new Set(carried.map(String))).toEqual(new Set(["false,Bearer hush", "true,"]));

  server.requests.length = 0;
  expect([await install(), server.requests]).toEqual(["1.1.0", []]);
});

test("a lock file from another platform gains this one's content hash", async () => {
  const { folders, install } = await setUp();
  await install();
  const whole = read(folders, LOCK_FILE);
  write(folders.dir, { [LOCK_FILE]: whole.replace(/.*h1:.*\n/, "") });
  expect([await install(), read(folders, LOCK_FILE)]).toEqual(["1.1.0", whole]);
});

type Scene = Awaited<ReturnType<typeof setUp>>;
const otherZip = () => zipOf({ "terraform-provider-widget": "other" });

test.each<[string, string, (scene: Scene) => unknown]>([
  ["another package", "not have the checksum", async ({ server, paths }) => server.serve(paths.zip, await otherZip())],
  ["altered checksums", "signature", ({ server, paths, sums }) => server.serve(paths.sums, `${sums}\n`)],
  [
    "a stranger's signature",
    "signature",
    async ({ server, paths, sums }) => server.serve(paths.signature, await sign(sums, (await newKey()).privateKey)),
  ],
  ["an empty signature", "signature", ({ server, paths }) => server.serve(paths.signature, "")],
  [
    "no keys",
    "signature",
    ({ server, paths, release }) => server.serveJson(paths.release, { ...release, signing_keys: {} }),
  ],
  [
    "an unsigned checksum",
    "not the one that was signed",
    ({ server, paths, release }) => server.serveJson(paths.release, { ...release, shasum: sha256("") }),
  ],
  [
    "an old protocol",
    "protocol 4.0",
    ({ server, paths, release }) => server.serveJson(paths.release, { ...release, protocols: ["4.0"] }),
  ],
  ["a page in place of JSON", "not JSON", ({ server, paths }) => server.serve(paths.release, "<html>")],
  ["no package for the platform", "no package for", ({ server, paths }) => server.routes.delete(paths.release)],
  ["no registry", "offers no", ({ server }) => server.serveJson("/.well-known/terraform.json", null)],
])("%s is refused and leaves nothing", async (_, reason, spoil) => {
  const scene = await setUp();
  await spoil(scene);
  expect(await scene.install()).toContain(reason);
  expect(scene.leftOver()).toEqual([]);
});

test.each(["expired", "been renewed and expired again"])("a signature holds after its key has %s", async (fate) => {
  const { server, paths, sums, release, install } = await setUp();
  const date = new Date("2020-01-01");
  const original = await newKey({ date, keyExpirationTime: 3600 });
  const { privateKey } = original;
  const renewal = { privateKey, userIDs: { name: "Publisher" }, date: new Date("2021-01-01"), keyExpirationTime: 4e7 };
  const { publicKey } = fate === "expired" ? original : await reformatKey({ ...renewal, format: "object" });
  server.serve(paths.signature, await sign(sums, privateKey, date));
  server.serveJson(paths.release, {
    ...release,
    signing_keys: { gpg_public_keys: [{ ascii_armor: publicKey.armor() }] },
  });
  expect(await install()).toBe("1.1.0");
});

test("a signed package is still refused if the lock file knows another", async () => {
  const { server, folders, install } = await setUp();
  await install();
  rmSync(join(folders.dir, ".terraform"), { recursive: true });
  write(folders.dir, { [LOCK_FILE]: read(folders, LOCK_FILE).replace(/(h1:|zh:)./g, "$1X0") });
  await publishProvider(server, ["1.1.0"]);
  expect(await install()).toContain("matches no checksum");
});

test("a mirror's hashes are checked", async () => {
  const { server, paths, install } = await setUp("mirror");
  server.serve(paths.zip, await otherZip());
  expect(await install()).toContain("not have the checksum");
});

test("an interrupted download leaves nothing", async () => {
  const { server, paths, zip, install, leftOver } = await setUp();
  server.routes.set(paths.zip, (response) => response.write(zip.subarray(0, 50)));
  const stop = new AbortController();
  expect(
    await install({ signal: stop.signal, onProgress: ({ type }) => type === "downloading" && stop.abort() }),
  ).toContain("interrupted");
  expect(leftOver()).toEqual([]);
});

test("the plugin cache is linked to, and spares a download where a lock file vouches for it", async () => {
  const { server, paths, newProject, install } = await setUp();
  const cache = realpathSync(project({}).dir);
  const cached = (env = {}) => newProject({ TF_PLUGIN_CACHE_DIR: cache, ...env });
  const downloads = () => server.requests.filter(({ url }) => url === paths.zip).length;
  const [first, locked] = [cached(), cached()];
  await install(first);
  write(locked.dir, { [LOCK_FILE]: read(first, LOCK_FILE) });
  expect([await install(locked), downloads()]).toEqual(["1.1.0", 1]);
  const versionDir = join(locked.dir, ".terraform/providers", server.host, "acme/widget/1.1.0");
  expect(realpathSync(join(versionDir, ...readdirSync(versionDir)))).toContain(cache);
  expect([await install(cached()), downloads()]).toEqual(["1.1.0", 2]);
  expect([await install(cached({ TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "1" })), downloads()]).toEqual([
    "1.1.0",
    2,
  ]);
});

for (const via of ["registry", "mirror"] as const) {
  testWith(
    ["terraform"],
    `Terraform installs from the same ${via} and writes the same locks`,
    async () => {
      const { folders, newProject, install } = await setUp(via);
      const theirs = newProject();
      expect([await install(), await terraform(theirs, "init")]).toEqual(["1.1.0", ""]);
      const written = read(folders, LOCK_FILE);
      expect(written.replace(/^#.*\n/gm, "")).toBe(read(theirs, LOCK_FILE).replace(/^#.*\n/gm, ""));
      expect([await terraform(folders, "init"), read(folders, LOCK_FILE)]).toEqual(["", written]);
    },
    60_000,
  );
}

test("a package gets the login in .netrc", async () => {
  const { server, newProject, install, paths } = await setUp("mirror");
  const { dir } = project({ netrc: `machine ${server.host} login me password mine` });
  expect(await install(newProject({ NETRC: join(dir, "netrc") }))).toBe("1.1.0");
  expect(server.requests.at(-1)).toEqual({ url: paths.zip, authorization: `Basic ${btoa("me:mine")}` });
});

test("only OpenTofu's own registry may offer a provider without a key", async () => {
  const { server, folders, install, paths, release } = await setUp();
  server.serveJson(paths.release, { ...release, signing_keys: { gpg_public_keys: [] } });
  const dialect = { name: "opentofu", title: "OpenTofu", registry: server.host } as const;
  const strict = { ...folders.env, OPENTOFU_ENFORCE_GPG_VALIDATION: "true" };
  for (const options of [{}, { dialect: { ...dialect, registry: "example.localhost" } }, { dialect, env: strict }])
    expect(await install(options)).toContain("signature");
  expect(await install({ dialect })).toBe("1.1.0");
});
