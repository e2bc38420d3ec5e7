import { randomBytes } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fromPieces, inPieces } from "./pieces.ts";
import { keyFrom, seal, sealResult, unseal, unsealResult } from "./seal.ts";

const KEY = randomBytes(32);

test("a message opens only with its key, for its purpose, and unchanged", () => {
  const property = fc.property(fc.uint8Array(), fc.nat(), (message, at) => {
    const sealed = seal(KEY, "a", message);
    expect([...unseal(KEY, "a", sealed)]).toEqual([...message]);
    expect(() => unseal(KEY, "b", sealed)).toThrow();
    expect(() => unseal(Buffer.alloc(32), "a", sealed)).toThrow();
    sealed[at % sealed.length] ^= 1;
    expect(() => unseal(KEY, "a", sealed)).toThrow();
  });
  fc.assert(property, { seed: 1 });
});

test("a failure is sealed too", async () => {
  const sealed = await sealResult(KEY, "a", () => Promise.reject(new Error("hush")));
  expect(sealed.includes("hush")).toBe(false);
  expect(() => unsealResult(KEY, "a", sealed)).toThrow("hush");
});

test.each([undefined, "", "c2hvcnQ="])("%j is no key", (text) =>
  expect(() => keyFrom(text)).toThrow("32 random bytes"),
);

test.each([0, 1, 1 << 19, (1 << 20) + 1])("%i bytes come back whole from their pieces", async (length) => {
  const [message, pieces] = [randomBytes(length), new Map()];
  const payload = await inPieces(message, (name, piece) => pieces.set(name, piece));
  expect(message.equals(await fromPieces(payload, async (name) => pieces.get(name)))).toBe(true);
});
