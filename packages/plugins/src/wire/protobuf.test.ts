import fc from "fast-check";
import { expect, test } from "vitest";
import { bytes, flag, integer, message, repeated, text } from "./protobuf.ts";

const inner = message({ name: [1, text], count: [2, integer] });
const outer = message({ on: [1, flag], items: [3, repeated(inner)], data: [20, bytes] });

test("what is encoded decodes to the same", () => {
  const item = fc.record(
    { name: fc.string({ unit: "grapheme", size: "medium" }), count: fc.maxSafeInteger() },
    { requiredKeys: [] },
  );
  const value = fc.record(
    { on: fc.boolean(), items: fc.array(item, { minLength: 1 }), data: fc.uint8Array({ size: "large" }) },
    { requiredKeys: [] },
  );
  fc.assert(
    fc.property(value, (given) => void expect(outer.decode(Uint8Array.from(outer.encode(given)))).toEqual(given)),
    { seed: 1 },
  );
});

test("fields of a newer peer are skipped", () => {
  const newer = message({ extra: [2, text], on: [1, flag], more: [9, integer] });
  expect(outer.decode(newer.encode({ extra: "x", on: true, more: 300 }))).toEqual({ on: true });
});

test("a message that is cut short is refused", () => {
  const whole = outer.encode({ items: [{ name: "a name", count: 1000 }] });
  for (let length = 1; length < whole.length; length++) expect(() => outer.decode(whole.subarray(0, length))).toThrow();
});
