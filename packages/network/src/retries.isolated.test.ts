import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { ServerBusy, withRetries } from "./retries.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: vi.fn() }));

test("a pause is as long as the server asks, in seconds or by a date, within reason", async () => {
  vi.setSystemTime("2030-01-01T00:00:00Z");
  onTestFinished(() => void vi.useRealTimers());
  const asked = ["7", "Tue, 01 Jan 2030 00:00:20 GMT", "soon", "0", "86400", "1"];
  const work = () => Promise.reject(new ServerBusy("busy", { "retry-after": asked.shift() }));
  await expect(withRetries({ most: 5, firstPauseSeconds: 1, longestPauseSeconds: 5 }, work)).rejects.toThrow("busy");
  expect(vi.mocked(sleep).mock.calls.map(([pause]) => pause)).toEqual([7000, 20_000, 4000, 5000, 300_000]);
});
