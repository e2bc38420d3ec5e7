import { createHash } from "node:crypto";
import { State } from "@planwalk/states";
import { stringValue } from "@planwalk/values";
import { expect, test } from "vitest";
import { digestOf } from "./digest.ts";
import { memoryState } from "./memory.ts";
import { piecesOf } from "./pieces.ts";
import { StateSession } from "./session.ts";

test("a long text is cut between characters, so its pieces encode as the whole does", () => {
  const text = `x${`${"🌍".repeat(1000)}\n`.repeat(1500)}end`;
  expect([...piecesOf(text)].length).toBeGreaterThan(1);
  expect(digestOf(text)).toBe(createHash("sha256").update(text).digest("hex"));
});

test("a large state is stored as bytes the second time, and reads back as the same text", async () => {
  const store = memoryState();
  const session = (await StateSession.open(store)).value;
  const state = new State();
  for (const filler of ["a", "é"]) {
    state.outputs.set("large", { value: stringValue(filler.repeat(17 << 20)), sensitive: false });
    const expected = session.textOf(state);
    expect(await session.save(state)).toEqual([]);
    if (filler === "é") expect([session.text === expected, (await store.read()) === expected]).toEqual([true, true]);
  }
  expect(session.longText).toBeInstanceOf(Uint8Array);
});
