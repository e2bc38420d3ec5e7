import { chmodSync, readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { project, read, write } from "../testing/project.ts";
import { contentHash } from "./hashes.ts";

function setClock(offset: number): void {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + offset });
  onTestFinished(() => void vi.useRealTimers());
}

/** Replaces the remembered hash with a mark, which shows whether a later answer came from memory. */
async function remembered() {
  const [{ dir }, cache] = [project({ program: "one" }), project({})];
  utimesSync(join(dir, "program"), 1000, 1000);
  setClock(60_000);
  const hash = await contentHash(dir, cache.dir);
  const name = join("hashes", ...readdirSync(join(cache.dir, "hashes")));
  write(cache.dir, { [name]: read(cache, name).replace(hash, "from memory") });
  return { dir, hash, record: join(cache.dir, name), again: () => contentHash(dir, cache.dir) };
}

test("a hash is remembered until a file changes, even to the same size and date", async () => {
  const { dir, again } = await remembered();
  expect(await again()).toBe("from memory");
  const path = join(dir, "program");
  const before = statSync(path).ctimeMs;
  do {
    writeFileSync(path, "two");
    utimesSync(path, 1000, 1000);
  } while (statSync(path).ctimeMs === before);
  expect(await again()).toBe(await contentHash(project({ program: "two" }).dir));
});

test("a record that others could write, or a damaged one, is not believed", async () => {
  const { hash, record, again } = await remembered();
  chmodSync(record, 0o666);
  expect(await again()).toBe(hash);
  writeFileSync(record, "null");
  expect(await again()).toBe(hash);
});

test("a file that has only just changed is not remembered", async () => {
  setClock(0);
  const [{ dir }, cache] = [project({ program: "one" }), project({})];
  await contentHash(dir, cache.dir);
  expect(readdirSync(cache.dir)).toEqual([]);
});
