import { State, sameState } from "@planwalk/states";
import { stringValue } from "@planwalk/values";
import { expect, test } from "vitest";
import { memoryState, openBackend, StateSession, type StateStore } from "./index.ts";

function stateWith(text: string): State {
  const state = new State();
  state.outputs.set("note", { value: stringValue(text), sensitive: false });
  return state;
}

async function open(store: StateStore): Promise<StateSession> {
  const session = await StateSession.open(store, { operation: "test" });
  if (!session.ok) throw new Error(session.diagnostics[0]?.detail);
  return session.value;
}

test("the serial rises only when the state changes, within one lineage", async () => {
  const store = memoryState();
  const seen: (readonly [string | undefined, number | undefined])[] = [];
  for (const text of ["a", "a", "b"]) {
    const session = await open(store);
    await session.save(stateWith(text));
    seen.push([session.file?.lineage, session.file?.serial]);
    await session.close();
  }
  expect(seen.map(([, serial]) => serial)).toEqual([1, 1, 2]);
  expect(new Set(seen.map(([lineage]) => lineage)).size).toBe(1);
});

test("a state that its owner goes on changing is stored again", async () => {
  const store = memoryState();
  const session = await open(store);
  const state = stateWith("first");
  await session.save(state);
  state.outputs.set("note", { value: stringValue("second"), sensitive: false });
  await session.save(state);
  expect(await store.read()).toContain("second");
});

test("a held lock refuses a second session, and one that waits gets it", async () => {
  const store = memoryState();
  const first = await open(store);
  const refused = await StateSession.open(store, { operation: "plan" });
  expect(refused.diagnostics[0]?.summary).toBe("The state is locked");
  const waiting = StateSession.open(store, { operation: "plan", timeout: 60_000 });
  await first.close();
  expect((await waiting).ok).toBe(true);
});

test("a damaged state is refused, left alone and unlocked", async () => {
  const store = memoryState('{"version": 4, "resou');
  expect((await StateSession.open(store, { operation: "plan" })).ok).toBe(false);
  expect(await store.read()).toBe('{"version": 4, "resou');
  expect((await store.tryLock?.("plan"))?.locked).toBe(true);
});

test("a store that cannot be read is not taken for an empty one", async () => {
  const session = await StateSession.open({ ...memoryState(), read: () => Promise.reject(new Error("unreachable")) });
  expect(session).toMatchObject({ ok: false, diagnostics: [{ detail: expect.stringContaining("unreachable") }] });
});

test("another backend is refused by name, and so is a misspelled setting", () => {
  expect(openBackend({ type: "consul", dir: "." }).diagnostics[0]?.detail).toContain('"consul"');
  const settings = new Map([["pth", { value: stringValue("x") }]]);
  expect(openBackend({ type: "local", settings, dir: "." }).diagnostics[0]?.detail).toContain('Did you mean "path"');
});

function withoutLock(layout = (text: string) => text): StateStore {
  const { read, write } = memoryState();
  return { read, write: (text) => write(layout(text)) };
}

test("without a lock, only the first of two runs stores its state", async () => {
  const store = withoutLock();
  const [first, second] = [await open(store), await open(store)];
  const problems = await Promise.all([first.save(stateWith("first")), second.save(stateWith("second"))]);
  expect(problems).toMatchObject([[], [{ detail: expect.stringContaining("changed it since it was read") }]]);
  expect(await store.read()).toContain("first");
  await expect(second.beginJournal()).rejects.toThrow("changed it");
});

test("without a lock, a run knows its own writes in any layout, and one that arrived though it failed", async () => {
  const inner = withoutLock((text) => JSON.stringify(JSON.parse(text)));
  const failures = [new Error("no answer")];
  const write = (text: string) =>
    inner.write(text).then(() => (failures.length > 0 ? Promise.reject(failures.pop()) : undefined));
  const session = await open({ ...inner, write });
  const counts: number[] = [];
  for (const text of ["a", "b", "c"]) counts.push((await session.save(stateWith(text))).length);
  expect(counts).toEqual([1, 0, 0]);
});

test("a state past 512 MB is stored and read, and refused by a store that takes only strings", async () => {
  const state = new State();
  const value = stringValue("a".repeat(2 ** 20));
  for (let index = 0; index < 520; index++) state.outputs.set(`n${index}`, { value, sensitive: false });
  const store = memoryState();
  const session = await open(store);
  expect(await session.save(state)).toEqual([]);
  await session.close();
  const { file } = await open(store);
  expect(file && sameState(file.state, state)).toBe(true);
  expect(await (await open(withoutLock())).save(state)).toMatchObject([{ detail: expect.stringContaining("512 MB") }]);
}, 120_000);
