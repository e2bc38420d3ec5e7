import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CannotInstall } from "../refusal.ts";
import { type TarEntry, tarGzOf, zipOf } from "../testing/archives.ts";
import { project, read } from "../testing/project.ts";
import { untar } from "./tar.ts";
import { unzip } from "./zip.ts";

async function unpacked(unpack: typeof untar, archive: Uint8Array) {
  const folders = project({ archive, kept: "kept" });
  const failure = await unpack(join(folders.dir, "archive"), join(folders.dir, "into")).catch((thrown) => thrown);
  expect([readdirSync(folders.dir).sort(), read(folders, "kept")]).toEqual([["archive", "into", "kept"], "kept"]);
  return { folders, failure };
}

test.each(["../kept", "..\\kept", "a/../.."])("a zip entry named %s is refused", async (name) => {
  const zip = (await zipOf({ XXXXXXX: "lost" })).toString("latin1").replaceAll("XXXXXXX", name);
  expect((await unpacked(unzip, Buffer.from(zip, "latin1"))).failure).toBeInstanceOf(CannotInstall);
});

test.each<[string, TarEntry[]]>([
  ["a path", [["../kept", "lost"]]],
  [
    "a link",
    [
      ["up", "..", "SymbolicLink"],
      ["up/kept", "lost"],
    ],
  ],
  [
    "a hard link",
    [
      ["same", "../kept", "Link"],
      ["same", "lost"],
    ],
  ],
  [
    "a link within a link",
    [
      ["here", ".", "SymbolicLink"],
      ["here/up", "..", "SymbolicLink"],
    ],
  ],
])("a tar archive cannot leave its folder by %s", async (_, entries) => {
  expect((await unpacked(untar, tarGzOf(entries))).failure).toBeInstanceOf(Error);
});

test("links within a tar archive work", async () => {
  const { folders } = await unpacked(
    untar,
    tarGzOf([
      ["a/link", "../file", "SymbolicLink"],
      ["file", "text"],
      ["b/hard", "file", "Link"],
    ]),
  );
  expect([read(folders, "into/a/link"), read(folders, "into/b/hard")]).toEqual(["text", "text"]);
});

test("a damaged archive is refused", async () => {
  const page = Buffer.from("<html>".repeat(200));
  const cut = tarGzOf([["file", "text".repeat(999)]]).subarray(0, 60);
  for (const [unpack, bytes] of [
    [unzip, page],
    [untar, page],
    [untar, cut],
  ] as const) {
    expect((await unpacked(unpack, bytes)).failure).toBeInstanceOf(CannotInstall);
  }
});
