import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { memoryState, type StateStore } from "../index.ts";
import { Lab } from "../testing/lab.ts";
import { onDisk, summaries } from "../testing/projects.ts";

// The made-up clock must not run on while the journal waits for a real disk.
vi.mock("node:fs", async (original) => ({
  ...(await original<typeof import("node:fs")>()),
  fdatasync: (_: number, done: (failure: null) => void) => done(null),
}));

const FOUR = `resource "lab_item" "each" {
  count = 4
  name  = count.index
}`;
const RESET = Object.assign(new Error("reset"), { code: "ECONNRESET" });

/** Each create takes thirty seconds of a made-up clock. `refusal` is asked at each write, with the seconds gone by. */
async function applyFour(refusal: (seconds: number) => Error | undefined, env = {}) {
  const memory = memoryState();
  const written: number[] = [];
  const lab = new Lab(1);
  const state: StateStore = {
    read: () => memory.read(),
    journalPath: () => join(dir, "journal"),
    async write(text) {
      const refused = refusal(Date.now() / 1000);
      if (refused) throw refused;
      written.push(Math.floor(Date.now() / 1000));
      await memory.write(text);
    },
  };
  const { dir, workspace } = await onDisk({ "main.tf": FOUR }, { providers: lab.providers, state, env });
  vi.useFakeTimers({ now: 0, toFake: ["Date", "setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  lab.onChange = () => new Promise((resolve) => setTimeout(resolve, 30_000));
  let isOver = false;
  const converging = workspace.converge({ parallelism: 1 }).finally(() => {
    isOver = true;
  });
  while (!isOver) {
    await new Promise(setImmediate);
    if (vi.getTimerCount() > 0) await vi.advanceTimersByTimeAsync(250);
  }
  const result = await converging;
  const stored = JSON.parse((await memory.read()) ?? "{}").resources?.[0]?.instances.length;
  return { result, written, made: lab.objects.size, stored };
}

test.each([
  ["the first write", 0, 20],
  ["a snapshot", 25, 70],
  ["the last write", 115, 150],
])("a short outage at %s is ridden out", async (_, from, to) => {
  const { result, made, stored } = await applyFour((seconds) => (seconds >= from && seconds < to ? RESET : undefined));
  expect([summaries(result), made, stored]).toEqual([[], 4, 4]);
});

test("a refusal starts nothing more, and lets the call in flight finish", async () => {
  const { result, made, stored } = await applyFour((seconds) =>
    seconds > 25 && seconds < 50 ? new Error("no") : undefined,
  );
  expect([result.status, made, stored]).toEqual(["failed", 2, 2]);
  expect(summaries(result)).not.toContain("Interrupted");
});

test("an outage that lasts ends with the state in a file", async () => {
  const { result } = await applyFour((seconds) => (seconds > 25 ? RESET : undefined));
  expect(summaries(result)).toContain("The state was kept in a file");
});

test("snapshots follow each change promptly, unless TF_STATE_PERSIST_INTERVAL asks for fewer", async () => {
  expect((await applyFour(() => undefined)).written).toHaveLength(5);
  expect((await applyFour(() => undefined, { TF_STATE_PERSIST_INTERVAL: "600" })).written).toHaveLength(2);
});
