import { spawnSync } from "node:child_process";
import { BUILTIN_PROVIDER, defaultProvider } from "@planwalk/addrs";
import type { Outcome } from "@planwalk/diagnostics";
import { expect, test } from "vitest";
import { offlineEnv, pluginDir, terraformPath, testWith } from "../../../../tooling/testing/tools.mjs";
import { type Folders, type InstalledProvider, installedProviders, installProviders } from "../index.ts";
import { project, write } from "../testing/project.ts";
import { currentPlatform } from "./mirror.ts";

const source = defaultProvider("random");

function mirror(folder: string, versions: readonly string[], platform = currentPlatform()) {
  const pathOf = (version: string) => `${folder}/${source.text}/${version}/${platform}/terraform-provider-random_v1`;
  return Object.fromEntries(versions.map((version) => [pathOf(version), ""]));
}

const lockedAt = (version: string) => ({
  ".terraform.lock.hcl": `provider "${source.text}" {\n  version = "${version}"\n  hashes = []\n}\n`,
});

function told(outcome: Outcome<readonly InstalledProvider[]>): string {
  return (outcome.ok ? outcome.value.map((one) => one.version) : outcome.diagnostics.map((one) => one.detail)).join();
}

async function install(folders: Folders, constraints: string[] = [], pluginDirs = ["a", "b"]): Promise<string> {
  return told(await installProviders({ ...folders, requirements: [{ source, constraints }], pluginDirs }));
}

test("the newest release for this platform that meets the constraints is chosen and remembered", async () => {
  const folders = project({
    ...mirror("a", ["1.9.0", "2.0.0", "3.0.0-rc1"]),
    ...mirror("b", ["1.10.0"]),
    ...mirror("b", ["4.0.0"], "other_platform"),
  });
  expect(await install(folders)).toBe("2.0.0");
  expect(await install(folders, ["> 1", "< 2"])).toBe("1.10.0");
  expect(await install(folders, ["> 5"])).toContain("1.9.0, 1.10.0, 2.0.0, 3.0.0-rc1");
  expect(told(await installedProviders(folders))).toBe("1.10.0");
  expect(await install(folders, [], [])).toBe("1.10.0");
});

test("the lock file decides the version", async () => {
  const folders = project({ ...mirror("a", ["1.0.0"]), ...mirror("b", ["2.0.0"]), ...lockedAt("1.0.0") });
  expect(await install(folders)).toBe("1.0.0");
  expect(await install(folders, ["> 1"])).toContain("holds it at 1.0.0");

  write(folders.dir, lockedAt("2.0.0"));
  expect(told(await installedProviders(folders))).toBe("");
  write(folders.dir, mirror(".terraform/providers", ["2.0.0"]));
  expect(told(await installedProviders(folders))).toBe("2.0.0");
});

test("what is missing or damaged is named", async () => {
  expect(await install(project({}))).toMatch(/no folder "a".*cannot download/);
  expect(await install(project({ ".terraform.lock.hcl": 'provider "a/b" {}' }))).toContain("version");
  const newer = project({ ".terraform/planwalk-providers.json": '{"formatVersion": 2, "providers": []}' });
  expect(told(await installedProviders(newer))).toContain("newer Planwalk");
});

test("the built-in provider needs no installing and takes no constraint", async () => {
  const builtIn = (constraints: string[]) =>
    installProviders({ ...project({}), requirements: [{ source: BUILTIN_PROVIDER, constraints }] });
  expect(await builtIn([])).toMatchObject({ ok: true, value: [] });
  expect(told(await builtIn(["1.0"]))).toContain("built in");
});

testWith(["terraform", "provider:random"], "Terraform and Planwalk take turns at init", async () => {
  const folders = project({ "main.tf": 'resource "random_uuid" "a" {}' });
  const terraform = (...args: string[]) =>
    spawnSync(terraformPath, args, { cwd: folders.dir, env: { ...process.env, ...offlineEnv } }).status;

  expect(terraform("init", `-plugin-dir=${pluginDir}`)).toBe(0);
  const version = told(await installedProviders(folders));
  expect(version).toMatch(/^\d+\.\d+\.\d+$/);
  expect(await install(folders, [], [pluginDir])).toBe(version);
  expect(terraform("init", `-plugin-dir=${pluginDir}`)).toBe(0);
  expect(told(await installedProviders(folders))).toBe(version);
});
