import { chmodSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { loadConfig } from "@planwalk/configs";
import { formatPlace } from "@planwalk/diagnostics";
import { expect, test } from "vitest";
import { testWith } from "../../../../tooling/testing/tools.mjs";
import { diskSource, type InstallOptions, installModules } from "../index.ts";
import { tarGzOf, zipOf } from "../testing/archives.ts";
import { project, read, write } from "../testing/project.ts";
import { publishModule, sha256 } from "../testing/registry.ts";
import { gitEnv, startRepository } from "../testing/repository.ts";
import { startServer } from "../testing/server.ts";
import { terraform } from "../testing/terraform.ts";

const call = (name: string, source: string, version?: string) =>
  `module "${name}" {\n  source = "${source}"\n${version ? `  version = "${version}"\n` : ""}}\n`;
const marked = (name: string) => `output "${name}" { value = 1 }\n`;
const calling = (text: string, env = {}) => ({ ...project({ "main.tf": text }), env: { ...gitEnv, ...env } });

/** The outputs that a later run finds in each module, which tell what was installed; or else the errors. */
async function install(options: InstallOptions): Promise<string> {
  const outcome = await installModules(options, (source) => loadConfig(source));
  const { diagnostics } = outcome.ok ? outcome.value : outcome;
  if (diagnostics.length > 0)
    return diagnostics.map(({ range, detail }) => `${range ? formatPlace(range) : "-"} ${detail}`).join();
  return loadConfig(diskSource(options))
    .config.modules.flatMap(({ module }) => [...module.outputs.keys()])
    .join();
}

test("a registry module is kept at its version until the call or an upgrade asks for another", async () => {
  const server = await startServer();
  for (const name of ["one", "two", "beta"]) server.serve(`/${name}.zip`, await zipOf({ "main.tf": marked(name) }));
  const source = publishModule(server, "net", {
    "1.0.0": "/one.zip",
    "v2.0.0": `${server.url}/two.zip`,
    "3.0.0-beta": "/beta.zip",
  });
  const folders = calling(call("a", source, "< 2"), server.env);
  expect(await install(folders)).toBe("one");
  write(folders.dir, { "main.tf": call("a", source) });
  server.requests.length = 0;
  expect([await install(folders), server.requests]).toEqual(["one", []]);
  expect(await install({ ...folders, upgrade: true })).toBe("two");
  write(folders.dir, { "main.tf": call("a", source, "3.0.0-beta") });
  expect(await install(folders)).toBe("beta");
  write(folders.dir, { "main.tf": call("a", source, "> 4") + call("b", source.replace("net", "nut")) });
  expect(await install(folders)).toMatch(/^main.tf:2 .*no release that meets.*main.tf:6 .*has no module/);
});

test("git sources take a tag, a commit, a depth and a folder, and one package is cloned once", async () => {
  const { url, git, served } = await startRepository({
    v1: { "in/main.tf": marked("old") },
    v2: { "in/main.tf": marked("new") },
  });
  const queries = ["", "?ref=v1", "?ref=v1", `?ref=${git("rev-parse", "v1")}`, "?ref=v1&depth=1"];
  const folders = calling(queries.map((query, at) => call(`m${at}`, `git::${url}//in${query}`)).join(""), {
    GIT_DIR: "elsewhere",
  });
  expect([await install(folders), served.connections]).toEqual(["new,old,old,old,old", 4]);

  rmSync(join(folders.dir, ".terraform/modules/m0"), { recursive: true });
  expect([await install(folders), served.connections]).toEqual(["new,old,old,old,old", 5]);
  write(folders.dir, { "main.tf": call("m0", `git::${url}?ref=v9`) });
  expect(await install(folders)).toMatch(/^main.tf:2 git checkout failed.*v9/);
  expect(read(folders, ".terraform/modules/m0/in/main.tf")).toContain("new");
}, 30_000);

test.each([
  ["git::git://HOST/a?ref=--orphan=a", 'begin with "-"'],
  ["git::git://HOST/a?depth=--bare", "whole number"],
  ["git::ssh://-oOption=a/b", 'begin with "-"'],
  ["git::ssh://%2DoOption@HOST/b", 'begin with "-"'],
  ["git::--upload-pack=a", "not a valid URL"],
  ["git::ext::a", "cannot use"],
  ["hg::https://HOST/a", 'not from "hg::https"'],
  ["s3::https://HOST/a.zip", 'needs the option "openBucket"'],
  ["https://HOST/a.tar.xz", "not tar.xz"],
])("%s is refused before anything runs", async (source, reason) => {
  const { host } = await startServer();
  expect(await install(calling(call("a", source.replace("HOST", host)), { PATH: "/nowhere" }))).toContain(reason);
});

test("a page may point to an archive, whose checksum and folder are checked", async () => {
  const server = await startServer();
  const archive = tarGzOf([["generated-1a2b/in/main.tf", marked("inner")]]);
  server.serve("/get", archive);
  server.serve(
    "/page",
    `<head><meta content="/get//*?archive=tgz&amp;checksum=${sha256(archive)}" name="terraform-get">`,
  );
  server.serveJson("/local", { location: "git::file:///etc" });
  const from = (path: string) => install(calling(call("a", server.url + path), server.env));
  expect(await from("/page//in")).toBe("inner");
  expect(server.requests.map(({ url }) => url)).toEqual(["/page?terraform-get=1", "/get"]);
  expect(await from(`/get?archive=tgz&checksum=sha256:${sha256("")}`)).toContain("not have the checksum");
  expect(await from("/get//../..?archive=tgz")).toContain("outside its package");
  expect(await from("/get//other?archive=tgz")).toContain('no folder "other"');
  expect(await from("/local")).toContain("a file on this machine");
});

test("a failure shows no password, not even through its line, and leaves no folder", async () => {
  const server = await startServer();
  const env = { ...server.env, GIT_SSL_CAINFO: server.env.SSL_CERT_FILE };
  const folders = calling(
    call("a", `git::https://me:hush@${server.host}/a`) + call("b", `${server.url}/b.zip?key=hush`),
    env,
  );
  const told = await install(folders);
  expect(told).toMatch(/^- git clone failed.*main.tf:2\.,- .*404.*main.tf:5\.$/s);
  expect([told.includes("hush"), readdirSync(join(folders.dir, ".terraform/modules"))]).toEqual([false, []]);
});

testWith(
  ["terraform"],
  "Terraform installs the same tree from the same servers, and each accepts the other's",
  async () => {
    const server = await startServer();
    const { url } = await startRepository({
      v1: { "in/main.tf": call("near", "../near"), "near/main.tf": marked("git") },
    });
    server.serve(
      "/top.tgz",
      tarGzOf([["top/modules/x/main.tf", call("deep", `git::${url}//in?ref=v1`) + marked("top")]]),
    );
    server.serve("/plain.zip", await zipOf({ "main.tf": marked("zip") }));
    const source = publishModule(server, "top", { "1.0.0": `${server.url}/top.tgz//top`, "2.0.0": "/absent.zip" });
    const text =
      call("a", `${source}//modules/x`, "~> 1.0") +
      call("b", `${server.url}/plain.zip`) +
      call("c", project({ "main.tf": marked("folder") }).dir);
    const [ours, theirs] = [calling(text, server.env), calling(text, server.env)];
    expect([await install(ours), await terraform(ours, "plan"), await terraform(theirs, "init")]).toEqual([
      "top,git,zip,folder",
      "",
      "",
    ]);
    const [mine, other] = [ours, theirs].map((folders) => JSON.parse(read(folders, ".terraform/modules/modules.json")));
    expect(mine).toEqual(other);

    server.requests.length = 0;
    expect([await install(theirs), server.requests]).toEqual(["top,git,zip,folder", []]);
  },
  60_000,
);

test.each(["acme::eu-west-1://network", "acme://network"])(
  "git reaches %s through the user's helper",
  async (remote) => {
    const { git } = await startRepository({ v1: { "inner/main.tf": marked("one") } });
    const helper = `#!/bin/sh\nread -r _; printf 'connect\\n\\n'; read -r _; echo\nexec git upload-pack '${git("rev-parse", "--show-toplevel")}'\n`;
    const { dir } = project({ "git-remote-acme": helper });
    chmodSync(join(dir, "git-remote-acme"), 0o755);
    const env = { ...gitEnv, PATH: `${dir}:${gitEnv.PATH}` };
    expect(await install(calling(call("a", `git::${remote}//inner?ref=v1`), env))).toBe("one");
  },
);
