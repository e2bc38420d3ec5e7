import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { installProviders } from "../index.ts";
import { zipOf } from "../testing/archives.ts";
import { project, read, told, write } from "../testing/project.ts";
import { publishProvider, sha256 } from "../testing/registry.ts";
import { startServer } from "../testing/server.ts";
import { terraform } from "../testing/terraform.ts";
import { lockProviders } from "./lock.ts";
import { LOCK_FILE } from "./lock-file.ts";
import { mirrorProviders } from "./mirror.ts";
import { currentPlatform } from "./package.ts";

async function setUp(via: "source" | "mirroredSource" = "source") {
  const server = await startServer();
  const provider = await publishProvider(server, ["1.0.0", "1.1.0"]);
  const source = provider[via];
  const main = `terraform {\n required_providers {\n widget = { source = "${source.text}", version = "~> 1.0" }\n}\n}`;
  const newProject = () => ({ ...project({ "main.tf": main }), env: server.env });
  const requiring = (constraint: string) => [{ source, constraints: [constraint] }];
  return {
    server,
    ...provider,
    source,
    newProject,
    requiring,
    options: { ...newProject(), requirements: requiring("~> 1.0") },
  };
}

const contentHashesIn = (text: string) => text.match(/h1:[^"]+/g) ?? [];

test("locking adds each platform's hash to those that are there, and installs nothing", async () => {
  const { options, source, zip } = await setUp();
  expect(await lockProviders(options)).toMatchObject({ value: { [source.text]: "1.1.0" } });
  const first = read(options, LOCK_FILE);
  expect(first).toContain(`zh:${sha256(zip)}`);
  const name = `mirror/${source.text}/terraform-provider-widget_1.1.0_plan9_arm.zip`;
  write(options.dir, { [name]: await zipOf({ "terraform-provider-widget": "other" }) });
  await lockProviders({ ...options, platforms: ["plan9_arm"], folderMirror: "mirror" });
  expect(contentHashesIn(read(options, LOCK_FILE))).toHaveLength(2);
  expect(read(options, LOCK_FILE)).toContain(contentHashesIn(first)[0]);
  expect(existsSync(join(options.dir, ".terraform"))).toBe(false);
});

test("a network mirror can give the hashes", async () => {
  const { options, server } = await setUp("mirroredSource");
  await lockProviders({ ...options, networkMirror: `${server.url}/mirror` });
  expect(contentHashesIn(read(options, LOCK_FILE))).toHaveLength(1);
});

test.each([
  [{ platforms: [currentPlatform(), "plan9_arm"] }, "no package for plan9_arm"],
  [{ platforms: ["../linux"] }, "not a platform"],
  [{ networkMirror: "http://mirror.test/" }, "https URL"],
])("locking with %o fails, and writes nothing", async (more, reason) => {
  const { options } = await setUp();
  expect((await lockProviders({ ...options, ...more })).diagnostics[0]?.detail).toContain(reason);
  expect(readdirSync(options.dir)).toEqual(["main.tf"]);
});

test("a mirror gets the locked version, keeps it beside a newer one, and can be installed from", async () => {
  const { options, source, requiring } = await setUp();
  await lockProviders({ ...options, requirements: requiring("1.0.0") });
  expect(await mirrorProviders({ ...options, target: "mirror" })).toMatchObject({ value: { [source.text]: "1.0.0" } });
  await mirrorProviders({ ...options, target: "mirror", usesLockFile: false });
  expect(JSON.parse(read(options, `mirror/${source.text}/index.json`))).toEqual({
    versions: { "1.0.0": {}, "1.1.0": {} },
  });
  expect(told(await installProviders({ ...options, env: {}, pluginDirs: ["mirror"] }))).toBe("1.0.0");
});

test("a package that is not the signed one is neither locked nor mirrored", async () => {
  const { options, server, paths } = await setUp();
  server.serve(paths.zip, await zipOf({ "terraform-provider-widget": "changed" }));
  for (const outcome of [await lockProviders(options), await mirrorProviders({ ...options, target: "mirror" })])
    expect(outcome.diagnostics[0]?.detail).toContain("checksum");
  expect(readdirSync(options.dir, { recursive: true }).filter((name) => /zip|json|lock/.test(`${name}`))).toEqual([]);
});

testWith(["terraform"], "the locked hashes and the mirror's files are Terraform's", async () => {
  const { options, source, newProject } = await setUp();
  const theirs = newProject();
  await lockProviders(options);
  await mirrorProviders({ ...options, target: "mirror" });
  await terraform(theirs, "providers", "lock");
  await terraform(theirs, "providers", "mirror", "mirror");
  const [lock, theirLock] = [options, theirs].map((place) => read(place, LOCK_FILE).replace(/^#.*\n/gm, ""));
  expect(lock).toBe(theirLock);
  const [files, theirFiles] = [options, theirs].map(({ dir }) =>
    readdirSync(join(dir, "mirror"), { recursive: true }).sort(),
  );
  expect(files).toEqual(theirFiles);
  const [release, theirRelease] = [options, theirs].map((place) =>
    JSON.parse(read(place, `mirror/${source.text}/1.1.0.json`)),
  );
  expect(release).toEqual(theirRelease);
});
