import { defineProvider } from "@planwalk/providers";
import { expect, onTestFinished, test, vi } from "vitest";
import { memoryState } from "../index.ts";
import { addresses, inMemory } from "../testing/projects.ts";

const MAIN = `
  resource "slow_item" "early" { name = "early" }
  resource "slow_item" "stuck" { name = "stuck after \${slow_item.early.name}" }`;

/** A provider that ignores its signal, and finishes a create of "stuck" only when it is told to. */
async function stuckApply() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  let onStuck = (_finish: () => void) => {};
  const stuck = new Promise<{ finish(): void }>((resolve) => {
    onStuck = (finish) => resolve({ finish });
  });
  const slow = defineProvider({
    resources: {
      slow_item: {
        schema: { name: { type: "string", required: true } },
        create: ({ name }) => (name === "early" ? {} : new Promise<object>((resolve) => onStuck(() => resolve({})))),
        read: () => ({}),
        delete() {},
      },
    },
  });
  const options = { providers: { slow }, state: memoryState() };
  const workspace = await inMemory(MAIN, options);
  const result = workspace.converge();
  const reopened = () => inMemory(MAIN, options);
  return { workspace, result, ...(await stuck), reopened, stored: async () => addresses(await reopened()) };
}

test("a provider that has not stopped 30 s after a cancel is given up, and its call is named", async () => {
  const { workspace, result, stored } = await stuckApply();
  const closed = workspace.close();
  await vi.advanceTimersByTimeAsync(30_000);
  await closed;
  const { status, diagnostics } = await result;
  expect({ status, stored: await stored() }).toEqual({ status: "cancelled", stored: ["slow_item.early"] });
  expect(diagnostics.find(({ summary }) => summary === "The provider did not stop")).toMatchObject({
    address: "slow_item.stuck",
    detail: expect.stringContaining('The call "apply" was in flight'),
  });
});

test("a provider has all the time it needs before a cancel, and what it finishes within 30 s of one is stored", async () => {
  const { workspace, finish, stored } = await stuckApply();
  await vi.advanceTimersByTimeAsync(3_600_000);
  const closed = workspace.close();
  await vi.advanceTimersByTimeAsync(29_000);
  finish();
  await closed;
  expect(await stored()).toEqual(["slow_item.early", "slow_item.stuck"]);
  expect(vi.getTimerCount()).toBe(0);
});

test("the object of a call that was given up may exist, and every later plan says so until that is settled", async () => {
  const { workspace, reopened } = await stuckApply();
  const closed = workspace.close();
  await vi.advanceTimersByTimeAsync(30_000);
  await closed;
  const later = await reopened();
  const mayExist = [{ severity: "warning", detail: expect.stringMatching(/slow_item\.stuck.*may exist/s) }];
  expect((await later.plan()).diagnostics).toMatchObject(mayExist);
  expect((await later.plan()).diagnostics).toMatchObject(mayExist);
  await later.state.settle();
  expect((await later.plan()).diagnostics).toEqual([]);
});
