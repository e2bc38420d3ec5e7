import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fileState } from "./index.ts";
import { backend } from "./testing/stores.ts";

const http = (address: string) => backend("http", { address }).store("default").address;
const pg = (conn_str: string, schema_name = "s", name = "default") =>
  backend("pg", { conn_str, schema_name }).store(name).address;
const s3 = (settings: object, name = "default") =>
  backend("s3", { bucket: "b", key: "k", region: "eu-west-1", ...settings }, { HOME: "/nowhere" }).store(name).address;

test("every part that chooses a remote state is in its address, and no secret is", () => {
  const addresses = [
    ...["a/x", "a/y", "b/x", "a:81/x", "a/x?env=1&token=hush", "a/x?env=2&token=hush"].map((rest) =>
      http(`http://${rest}`),
    ),
    ...["a/x", "a/y", "b/x", "a:81/x"].map((rest) => pg(`postgres://me:hush@${rest}`)),
    pg("postgres://a/x", "other"),
    pg("postgres://a/x", "s", "other"),
    ...[{}, { bucket: "c" }, { key: "l" }, { region: "cn-north-1" }].map((settings) => s3(settings)),
    ...["http://me:hush@a", "http://a:81"].map((endpoint) => s3({ endpoints: { s3: endpoint } })),
    s3({}, "other"),
  ];
  expect(new Set(addresses).size).toBe(addresses.length);
  expect(addresses.join()).not.toContain("hush");
});

test("who asks is no part of an address", () => {
  expect(http("http://me:hush@a/x")).toBe(http("http://a:80/x"));
  expect(pg("postgres://me:hush@a/x")).toBe(pg("host=a port=5432 dbname=x user=you"));
  expect(s3({ access_key: "me", secret_key: "hush" })).toBe(s3({}));
});

test("a file's address is its real path, also before it exists", () => {
  const dir = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "address-")));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  fs.mkdirSync(join(dir, "real"));
  fs.symlinkSync("real", join(dir, "link"));
  expect(fileState("link/new/state", { dir }).address).toBe(join(dir, "real/new/state"));
});
