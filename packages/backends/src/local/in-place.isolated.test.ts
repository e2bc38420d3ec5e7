import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { lock } from "../testing/stores.ts";
import { fileState } from "./file-store.ts";

/** The state file is a mount point, and the disk dies after `left` more operations. */
const disk = vi.hoisted(() => ({ left: Infinity }));

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  const fail = (code: string) => {
    throw Object.assign(new Error(code), { code });
  };
  return {
    ...real,
    renameSync: (from: string, to: string) => (to.endsWith("/state") ? fail("EBUSY") : real.renameSync(from, to)),
    writeSync: (file: number, bytes: Uint8Array, start: number, length: number, position: number) =>
      disk.left-- > 0 ? real.writeSync(file, bytes, start, Math.min(length, 3), position) : fail("EIO"),
    ftruncateSync: (file: number, length: number) => (disk.left-- > 0 ? real.ftruncateSync(file, length) : fail("EIO")),
    fsyncSync: () => disk.left-- > 0 || fail("EIO"),
  };
});

test.each([
  ["the old one", "a longer new one"],
  ["a longer old one", "the new one"],
  ["", "the first one"],
])("a mounted file goes from %j to %j, and a crash at any point leaves one of them", async (before, after) => {
  const dir = fs.mkdtempSync(join(tmpdir(), "planwalk-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  const path = join(dir, "state");
  const store = fileState(path);
  for (let operations = 0, isWritten = false; !isWritten; operations++) {
    fs.writeFileSync(path, before);
    const release = await lock(store);
    disk.left = operations;
    isWritten = await store.write(after).then(
      () => true,
      () => false,
    );
    disk.left = Infinity;
    await release();
    const read = await store.read();
    expect(isWritten ? [after] : [before, after]).toContain(read?.trimEnd());

    await (await lock(store))();
    expect([fs.readFileSync(path, "utf8"), fs.readdirSync(dir)]).toEqual([read, ["state"]]);
    if (isWritten) expect(operations).toBeGreaterThan(5);
  }
});
