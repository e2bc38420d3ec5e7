import { State } from "@planwalk/states";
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
  expect(openBackend({ type: "gcs", dir: "." }).diagnostics[0]?.detail).toContain('"gcs"');
  const settings = new Map([["pth", { value: stringValue("x") }]]);
  expect(openBackend({ type: "local", settings, dir: "." }).diagnostics[0]?.detail).toContain('Did you mean "path"');
});
