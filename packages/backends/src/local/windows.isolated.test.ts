import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { State } from "@planwalk/states";
import { expect, onTestFinished, test, vi } from "vitest";
import { JournalFile } from "../journal/journal-file.ts";
import { StateSession } from "../session.ts";
import { lock } from "../testing/stores.ts";
import { fileState } from "./file-store.ts";
import { loadLockAddOn } from "./lock-add-on.ts";

// Windows' rules over this system's files: a lock bars other descriptors from its bytes, and an open file cannot be replaced.
const windows = vi.hoisted(() => ({
  open: new Set<number>(),
  locks: new Map<number, { readonly file: number; readonly start: number; readonly end: number }>(),
  fail(code: string): never {
    throw Object.assign(new Error(code), { code });
  },
  claim(file: number | undefined, start: number, end: number, descriptor?: number) {
    for (const [holder, held] of this.locks)
      if (holder !== descriptor && held.file === file && start < held.end && held.start < end) this.fail("EBUSY");
  },
}));

vi.mock("node:fs", async (original) => {
  const real = await original<typeof fs>();
  const fileAt = (path: string) => real.statSync(path, { throwIfNoEntry: false })?.ino;
  const CONTENT = 2 ** 32;
  return {
    ...real,
    openSync(...args: Parameters<typeof fs.openSync>) {
      const descriptor = real.openSync(...args);
      windows.open.add(descriptor);
      return descriptor;
    },
    closeSync(descriptor: number) {
      windows.open.delete(descriptor);
      windows.locks.delete(descriptor);
      real.closeSync(descriptor);
    },
    renameSync(from: string, to: string) {
      if ([...windows.open].some((descriptor) => real.fstatSync(descriptor).ino === fileAt(to))) windows.fail("EPERM");
      real.renameSync(from, to);
    },
    readFileSync(path: string, encoding?: "utf8") {
      windows.claim(fileAt(path), 0, CONTENT);
      return real.readFileSync(path, encoding);
    },
    writeSync(descriptor: number, ...rest: [string]) {
      windows.claim(real.fstatSync(descriptor).ino, 0, CONTENT, descriptor);
      return real.writeSync(descriptor, ...rest);
    },
  };
});

vi.mock("./lock-add-on.ts", () => ({
  loadLockAddOn: () => ({
    tryLock(descriptor: number, start: number, length: number) {
      const range = { file: fs.fstatSync(descriptor).ino, start, end: length ? start + length : Infinity };
      windows.claim(range.file, range.start, range.end);
      windows.locks.set(descriptor, range);
    },
  }),
}));

function statePath(): string {
  const dir = fs.mkdtempSync(join(tmpdir(), "planwalk-"));
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => {
    platform.mockRestore();
    fs.rmSync(dir, { recursive: true });
  });
  return join(dir, "state");
}

test("a locked state can be written and read, and keeps out both tools until it is released", async () => {
  const path = statePath();
  const store = fileState(path);
  const release = await lock(store);
  for (const text of ["a long first state", "a second"]) {
    await store.write(text);
    expect(await fileState(path).read()).toBe(text);
  }
  expect(await fileState(path).tryLock?.("other")).toMatchObject({ locked: false });
  const descriptor = fs.openSync(path, "r+");
  const lockAsTerraform = () => loadLockAddOn().tryLock(descriptor, 0, 0xffff_ffff * 2 ** 32, true);
  expect(lockAsTerraform).toThrow("EBUSY");
  await release();
  lockAsTerraform();
  expect(await store.tryLock?.("other")).toMatchObject({ locked: false });
  fs.closeSync(descriptor);
  expect(fs.readdirSync(join(path, ".."))).toEqual(["state"]);
});

test("a journal is no other run's while it is open, and is put away by the next run", async () => {
  const path = statePath();
  const open = async () => {
    const opened = await StateSession.open(fileState(path), { operation: "apply" });
    if (!opened.ok) throw new Error(opened.diagnostics[0]?.detail);
    return opened.value;
  };
  const first = await open();
  expect(await first.save(new State())).toEqual([]);
  await first.beginJournal();
  expect(await JournalFile.claim(`${path}.journal`)).toBeUndefined();
  expect(await StateSession.open(fileState(path))).toMatchObject({ ok: true });
  expect(await first.close()).toEqual([]);
  expect(await (await open()).close()).toEqual([]);
  expect(fs.readdirSync(join(path, ".."))).toEqual(["state"]);
});
