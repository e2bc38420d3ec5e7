import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { digestOf } from "./digest.ts";
import { piecesOf } from "./pieces.ts";

test("a long text is cut between characters, so its pieces encode as the whole does", () => {
  const text = `x${`${"🌍".repeat(1000)}\n`.repeat(1500)}end`;
  expect([...piecesOf(text)].length).toBeGreaterThan(1);
  expect(digestOf(text)).toBe(createHash("sha256").update(text).digest("hex"));
});
