import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import type { StateStore } from "../store.ts";
import { fileState } from "./file-store.ts";

function scratch(): { dir: string; path: string; store: () => StateStore } {
  const dir = fs.mkdtempSync(join(tmpdir(), "planwalk-"));
  onTestFinished(() => fs.rmSync(dir, { recursive: true }));
  return { dir, path: join(dir, "terraform.tfstate"), store: () => fileState("terraform.tfstate", { dir }) };
}

async function lock(store: StateStore): Promise<() => Promise<void>> {
  const attempt = await store.tryLock?.("apply");
  if (!attempt?.locked) throw new Error("expected the lock");
  return attempt.release;
}

const modeOf = (path: string) => fs.statSync(path).mode & 0o777;

test("new files are private, and nothing else is left behind", async () => {
  const { dir, path, store } = scratch();
  const state = store();
  const release = await lock(state);
  await state.backUp?.("old");
  await state.write("new");
  await release();
  expect(fs.readdirSync(dir)).toEqual(["terraform.tfstate", "terraform.tfstate.backup"]);
  expect([modeOf(path), modeOf(`${path}.backup`)]).toEqual([0o600, 0o600]);
});

test("a lock without a write leaves no file", async () => {
  const { dir, store } = scratch();
  await (await lock(store()))();
  expect(fs.readdirSync(dir)).toEqual([]);
});

test.each(["existing", "missing"])("a symbolic link to an %s file stays a link", async (kind) => {
  const { dir, path, store } = scratch();
  const target = join(dir, "team.tfstate");
  if (kind === "existing") {
    fs.writeFileSync(target, "old");
    fs.chmodSync(target, 0o660);
  }
  fs.symlinkSync("team.tfstate", path);
  await store().write("new");
  expect(fs.lstatSync(path).isSymbolicLink()).toBe(true);
  expect([fs.readFileSync(target, "utf8"), modeOf(target)]).toEqual(["new", kind === "existing" ? 0o660 : 0o600]);
});

test("the lock outlasts a write, and names its holder", async () => {
  const { store } = scratch();
  const state = store();
  const release = await lock(state);
  await state.write("new");
  expect(await store().tryLock?.("plan")).toEqual({ locked: false, holder: expect.stringContaining("apply") });
  await release();
  await (await lock(store()))();
});

test("whoever still has the replaced file open finds no state in it", async () => {
  const { path, store } = scratch();
  fs.writeFileSync(path, '{"version": 4}');
  const waiter = fs.openSync(path, "r");
  const state = store();
  const release = await lock(state);
  await state.write("new");
  await release();
  expect(fs.readFileSync(waiter, "utf8")).toMatch(/^This state file was replaced/);
  fs.closeSync(waiter);
});

test.each(["longer than before", "new", ""])(
  "a file with a second hard link stays one locked file, holding %j",
  async (text) => {
    const { dir, path, store } = scratch();
    fs.writeFileSync(path, "the old");
    fs.linkSync(path, join(dir, "other"));
    const state = store();
    const release = await lock(state);
    await state.write(text);
    expect((await fileState("other", { dir }).tryLock?.("plan"))?.locked).toBe(false);
    await release();
    expect([fs.readFileSync(join(dir, "other"), "utf8"), await state.read()]).toEqual([text, text]);
    expect(fs.readdirSync(dir)).toEqual(["other", "terraform.tfstate"]);
  },
);

test("each dated backup has a name of its own, in order", async () => {
  const { dir } = scratch();
  const texts = ["one", "two", "three", "four"];
  for (const text of texts) await fileState("terraform.tfstate", { dir, datesBackups: true }).backUp?.(text);
  expect(fs.readdirSync(dir).map((name) => fs.readFileSync(join(dir, name), "utf8"))).toEqual(texts);
});

test("the record of a dead holder blocks no one", async () => {
  const { dir, store } = scratch();
  fs.writeFileSync(join(dir, ".terraform.tfstate.lock.info"), '{"ID": "gone"}');
  await (await lock(store()))();
  expect(fs.readdirSync(dir)).toEqual([]);
});
