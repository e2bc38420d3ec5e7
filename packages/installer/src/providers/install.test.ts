import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { BUILTIN_PROVIDER, defaultProvider } from "@planwalk/addrs";
import { expect, test } from "vitest";
import { pluginDir, testWith } from "../../../../tooling/testing/tools.mjs";
import { type Folders, installedProviders, installProviders } from "../index.ts";
import { zipOf } from "../testing/archives.ts";
import { project, providerSourceOf, read, told, write } from "../testing/project.ts";
import { terraform } from "../testing/terraform.ts";
import type { ProviderInstallOptions } from "./install.ts";
import { LOCK_FILE } from "./lock-file.ts";
import { currentPlatform } from "./package.ts";

const source = providerSourceOf("example.localhost/acme/widget");

function mirror(folder: string, versions: readonly string[], content = "", platform = currentPlatform()) {
  const pathOf = (version: string) => `${folder}/${source.text}/${version}/${platform}/terraform-provider-widget_v1`;
  return Object.fromEntries(versions.map((version) => [pathOf(version), version + content]));
}

async function install(folders: Folders, constraints: string[] = [], options: Partial<ProviderInstallOptions> = {}) {
  return told(
    await installProviders({ ...folders, requirements: [{ source, constraints }], pluginDirs: ["a", "b"], ...options }),
  );
}

const withSettings = (text: string) => ({
  pluginDirs: [],
  env: { TF_CLI_CONFIG_FILE: join(project({ rc: text }).dir, "rc") },
});

test("the newest release for this platform is chosen, and then held until an upgrade", async () => {
  const folders = project({
    ...mirror("a", ["1.9.0", "2.0.0", "3.0.0-rc1"]),
    ...mirror("b", ["1.10.0"]),
    ...mirror("b", ["4.0.0"], "", "other_platform"),
  });
  expect(await install(folders, ["> 5"])).toContain("1.9.0, 1.10.0, 2.0.0, 3.0.0-rc1");
  expect(await install(folders, ["> 1", "< 2"])).toBe("1.10.0");
  expect(await install(folders)).toBe("1.10.0");
  expect(await install(folders, [">= 2"])).toMatch(/holds it at 1.10.0.*-upgrade/);
  expect(await install(folders, [], { upgrade: true })).toBe("2.0.0");
  expect(read(folders, LOCK_FILE).match(/h1:/g)).toHaveLength(1);

  const installed = await installedProviders(folders);
  expect(installed.ok && realpathSync(installed.value[0]?.executable ?? "")).toContain(`/a/${source.text}/2.0.0/`);
});

test("a package that does not match the lock file is refused, by init and before a run", async () => {
  const folders = project(mirror("a", ["1.0.0"]));
  await install(folders);
  const locked = read(folders, LOCK_FILE);
  write(folders.dir, mirror("a", ["1.0.0"], "altered"));
  expect(told(await installedProviders(folders))).toContain("matches no checksum");
  expect(await install(folders)).toContain("matches no checksum");
  expect(await install(folders, [], { upgrade: true })).toContain("matches no checksum");
  expect(read(folders, LOCK_FILE)).toBe(locked);
});

test("a read-only lock file is never changed, and an entry goes only when nothing can need it", async () => {
  const folders = project(mirror("a", ["1.0.0"]));
  expect(await install(folders, [], { lockFile: "readonly" })).toContain("read-only");
  expect(existsSync(join(folders.dir, LOCK_FILE))).toBe(false);
  await install(folders);
  expect(await install(folders, [], { lockFile: "readonly" })).toBe("1.0.0");
  expect(await install(folders, [], { lockFile: "readonly", upgrade: true })).toContain("cannot be read-only");
  expect(await install(folders, [], { lockFile: "readonly", requirements: [] })).toContain("Nothing requires");
  await install(folders, [], { lockFile: "extend", requirements: [] });
  expect(read(folders, LOCK_FILE)).toContain("widget");
  await install(folders, [], { requirements: [] });
  expect(read(folders, LOCK_FILE)).not.toContain("widget");
});

test("a packed mirror gives the same hash as an unpacked one", async () => {
  const name = `a/${source.text}/terraform-provider-widget_1.0.0_${currentPlatform()}.zip`;
  const [packed, unpacked] = [
    project({ [name]: await zipOf({ "terraform-provider-widget_v1": "1.0.0" }) }),
    project(mirror("a", ["1.0.0"])),
  ];
  expect([await install(packed), await install(unpacked)]).toEqual(["1.0.0", "1.0.0"]);
  expect(read(packed, LOCK_FILE)).toBe(read(unpacked, LOCK_FILE));
  expect(readdirSync(join(packed.dir, ".terraform/providers"))).toEqual([source.host]);
});

test("the settings say which mirror serves which provider", async () => {
  const files = { ...mirror("a", ["1.0.0"]), ...mirror("b", ["2.0.0"]), ...mirror("terraform.d/plugins", ["3.0.0"]) };
  const using = (methods: string) =>
    install(project(files), [], withSettings(`provider_installation {\n${methods}\n}`));
  const a = 'filesystem_mirror { path = "a" }\n';
  expect(await using(`${a} filesystem_mirror { path = "b" include = ["example.localhost/*/*"] }`)).toBe("2.0.0");
  expect(await using(`${a} filesystem_mirror { path = "b" include = ["acme/*"] }`)).toBe("1.0.0");
  expect(await using('filesystem_mirror { path = "b" exclude = ["*/*/*"] }')).toContain("No method");
  expect(await install(project(files), [], withSettings(`host "${source.host}" { services = {} }`))).toBe("3.0.0");
});

test("an overridden provider is neither installed nor locked, and each use warns", async () => {
  const folders = project({ "build/terraform-provider-widget": "" });
  const settings = withSettings(`provider_installation { dev_overrides { "${source.text}" = "build" } }`);
  expect(await install(folders, ["9.9.9"], settings)).toBe("");
  expect(existsSync(join(folders.dir, LOCK_FILE))).toBe(false);
  expect(await installedProviders({ ...folders, ...settings }, [source])).toMatchObject({
    value: [{ executable: join(folders.dir, "build/terraform-provider-widget") }],
    diagnostics: [{ severity: "warning" }],
  });
});

test("what is missing or damaged is named", async () => {
  expect(await install(project({}))).toMatch(/no folder "a".*no package of it/);
  expect(await install(project({ [LOCK_FILE]: 'provider "a/b" {}' }))).toContain("version");
  expect(await install(project({ [LOCK_FILE]: 'provider "a/b" { version = "../.." }' }))).toContain('"1.2.3"');
});

test("the built-in provider needs no installing and takes no constraint", async () => {
  const builtIn = (constraints: string[]) =>
    install(project({}), [], { requirements: [{ source: BUILTIN_PROVIDER, constraints }] });
  expect(await builtIn([])).toBe("");
  expect(await builtIn(["1.0"])).toContain("built in");
});

testWith(
  ["terraform", "provider:random"],
  "each tool runs in a folder that the other initialised",
  async () => {
    const constraint = "~> 3, >= 3.0, > 1, != 3.1, <4, <= 4.0, ~>3.0";
    const files = {
      "main.tf": `terraform {\n required_providers {\n random = { version = "${constraint}" }\n}\n}\nresource "random_uuid" "a" {}`,
    };
    const options = {
      requirements: [{ source: defaultProvider("random"), constraints: [constraint] }],
      pluginDirs: [pluginDir],
    };
    const [ours, theirs] = [project(files), project(files)];
    const version = await install(ours, [], options);
    expect(await terraform(ours, "plan")).toBe("");
    expect(await terraform(theirs, "init", `-plugin-dir=${pluginDir}`)).toBe("");
    expect(told(await installedProviders(theirs))).toBe(version);

    const written = read(theirs, LOCK_FILE);
    expect(read(ours, LOCK_FILE).replace(/^#.*\n/gm, "")).toBe(written.replace(/^#.*\n/gm, ""));
    expect(await install(theirs, [], options)).toBe(version);
    expect(read(theirs, LOCK_FILE)).toBe(written);
  },
  60_000,
);
