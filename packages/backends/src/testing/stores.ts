import type { Outcome } from "@planwalk/diagnostics";
import { fromPlain } from "@planwalk/values";
import { expect } from "vitest";
import { type Backend, openBackend, type StateStore } from "../index.ts";

type Settings = Readonly<Record<string, unknown>>;

export function tryBackend(type: string, plain: Settings, env = {}, dir = "."): Outcome<Backend> {
  const settings = new Map(Object.entries(plain).map(([name, value]) => [name, { value: fromPlain(value) }]));
  return openBackend({ type, settings, env, dir });
}

export function backend(...args: Parameters<typeof tryBackend>): Backend {
  const opened = tryBackend(...args);
  if (!opened.ok) throw new Error(opened.diagnostics[0]?.detail);
  return opened.value;
}

export async function lock(store: StateStore): Promise<() => Promise<void>> {
  const attempt = await store.tryLock?.("test");
  if (!attempt?.locked) throw new Error(`Refused by ${attempt?.holder}`);
  return attempt.release;
}

/** The ID of the lock that refuses this store. */
export async function refusingId(store: StateStore): Promise<string> {
  const attempt = await store.tryLock?.("test");
  const id = attempt && !attempt.locked && /ID ([\w-]+)/.exec(attempt.holder ?? "")?.[1];
  if (!id) throw new Error("It was not refused with an ID.");
  return id;
}

/** What every remote backend promises: any text comes back, each name has its own lock, and only its ID frees one. */
export async function expectSharedStorage(shared: Backend): Promise<void> {
  const [one, two] = [shared.store("one"), shared.store("two")];
  const text = "not JSON: 'Zürich' \\ $1 \u{1f600}\n".repeat(10_000);
  expect(await one.read()).toBeUndefined();
  const releases = [await lock(one), await lock(two)];
  await refusingId(shared.store("one"));
  await one.write(text);
  expect([await shared.store("one").read(), await two.read()]).toEqual([text, undefined]);
  await refusingId(shared.store("one"));
  for (const release of releases) await release();

  await lock(one);
  const other = shared.store("one");
  await expect(other.forceUnlock?.("12345678")).rejects.toThrow(/holds/);
  await other.forceUnlock?.(await refusingId(other));
  await expect.poll(() => lock(other).then((release) => release())).toBeUndefined();
}
