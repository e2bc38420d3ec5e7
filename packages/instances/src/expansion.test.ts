import {
  fromPlain,
  nullValue,
  setValue,
  stringType,
  stringValue,
  toPlain,
  unknownValue,
  withMarks,
} from "@planwalk/values/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { keysOf, SINGLE } from "./expansion.ts";
import { countExpansion, forEachExpansion, placeholderRepetition, repetitionOf } from "./index.ts";

const strings = (items) => setValue(stringType, items);
const byBytes = (a, b) => Buffer.compare(Buffer.from(a), Buffer.from(b));
const counted = countExpansion(fromPlain(2)).value;
const keyed = forEachExpansion(fromPlain({ a: 1 })).value;

test("an object that does not repeat has one instance, with no key", () => {
  expect(keysOf(SINGLE)).toEqual([undefined]);
});

test("count gives the keys 0 to n-1, each its own count.index", () => {
  fc.assert(
    fc.property(fc.nat(40), (count) => {
      const expansion = countExpansion(fromPlain(count)).value;
      expect(keysOf(expansion)).toEqual([...Array(count).keys()]);
      for (const key of keysOf(expansion)) expect(toPlain(repetitionOf(expansion, key).index)).toBe(key);
    }),
  );
});

test("for_each gives string keys, sorted by their bytes", () => {
  const key = fc.string({ unit: fc.constantFrom("a", "B", "1", "0", "\uffee", "😀"), maxLength: 3 });
  fc.assert(
    fc.property(fc.uniqueArray(key), (keys) => {
      for (const given of [
        strings(keys.map((text) => stringValue(text))),
        fromPlain(Object.fromEntries(keys.map((text) => [text, 1]))),
      ])
        expect(keysOf(forEachExpansion(given).value)).toEqual(keys.toSorted(byBytes));
    }),
  );
});

test.each([
  ["count", countExpansion(unknownValue())],
  ["for_each", forEachExpansion(unknownValue())],
  ["for_each", forEachExpansion(strings([stringValue("a"), unknownValue(stringType)]))],
])("an unknown %s has no keys, but knows their kind", (by, { value }) => {
  expect([value, keysOf(value)]).toEqual([{ kind: "unknown", by }, []]);
});

test("the repetition data is each.key and each.value, or nothing", () => {
  const { key, value } = repetitionOf(keyed, "a");
  expect([toPlain(key), toPlain(value), repetitionOf(SINGLE, undefined)]).toEqual(["a", 1, { kind: "single" }]);
});

test.each([
  ["out of range", counted, 2],
  ["negative", counted, -1],
  ["absent", keyed, "b"],
  ["a string for count", counted, "0"],
  ["a number for for_each", keyed, 0],
  ["given for a single instance", SINGLE, 0],
  ["of an unknown expansion", { kind: "unknown", by: "count" }, 0],
])("a key that is %s is a caller's bug", (_, expansion, key) => {
  expect(() => repetitionOf(expansion, key)).toThrow(RangeError);
});

test("a placeholder's index and key are unknown but not null, and its value is wholly unknown", () => {
  const { index } = placeholderRepetition({ kind: "unknown", by: "count" });
  const { key, value } = placeholderRepetition({ kind: "unknown", by: "for_each" });
  expect(index).toMatchObject({
    kind: "unknown",
    type: { kind: "number" },
    refinement: { notNull: true, min: { value: 0, inclusive: true } },
  });
  expect(key).toMatchObject({ kind: "unknown", type: { kind: "string" }, refinement: { notNull: true } });
  expect(value).toEqual(unknownValue());
});

test.each([-1, 1.5, 1e9, null, "many", [1]].map((plain) => [plain]))("count = %j is refused", (plain) => {
  expect(countExpansion(fromPlain(plain))).toMatchObject({ ok: false, diagnostics: [{ summary: "Unusable count" }] });
});

test.each([
  ["null", nullValue()],
  ["a list", fromPlain(["hush"])],
  ["a set with null", strings([nullValue(stringType)])],
  ["a sensitive map", withMarks(fromPlain({ hush: 1 }), ["sensitive"])],
  ["an ephemeral map", withMarks(fromPlain({ hush: 1 }), ["ephemeral"])],
  ["a set with a sensitive element", strings([withMarks(stringValue("hush"), ["sensitive"])])],
])("for_each over %s is refused without showing it", (_, given) => {
  expect(forEachExpansion(given)).toMatchObject({
    ok: false,
    diagnostics: [{ detail: expect.not.stringContaining("hush") }],
  });
});
