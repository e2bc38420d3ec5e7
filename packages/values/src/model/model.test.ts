import fc from "fast-check";
import { expect, test } from "vitest";
import * as V from "../internal.ts";
import { SEEDED, types, values } from "../testing/arbitraries.ts";

test("equal types are one object, however they were made", () => {
  fc.assert(
    fc.property(types, (type) => V.typeFromJson(V.typeToJson(type)) === type),
    SEEDED,
  );
  const attributes: [string, V.Type][] = [
    ["b", V.boolType],
    ["a", V.tupleType([V.numberType])],
  ];
  expect(V.fromPlain({ a: [1], b: true }).type).toBe(V.objectType(attributes));
  expect(V.withoutOptional(V.listType(V.objectType(attributes, ["a"])))).toBe(V.listType(V.objectType(attributes)));
  expect(V.formatType(V.objectType(attributes, ["b"]))).toBe("object({ a = tuple([number]), b = optional(bool) })");
});

test("marks can be taken off as paths and put back", () => {
  const restores = (value: V.Value) => {
    const paths = V.markedPaths(value, "sensitive");
    const bare = V.withoutMarksDeep(value, (mark) => mark === "sensitive");
    expect(V.containsMark(bare, "sensitive")).toBe(false);
    expect(V.containsMark(bare, "ephemeral")).toBe(V.containsMark(value, "ephemeral"));
    const marked = V.markPaths(bare, paths, "sensitive");
    expect(V.markedPaths(marked, "sensitive").map(V.formatPath)).toEqual(paths.map(V.formatPath));
    expect(V.identical(marked, value)).toBe(true);
  };
  fc.assert(fc.property(values({ marked: true, unknown: true }), restores), SEEDED);
});

test("a value without its unknowns keeps its type and its marks", () => {
  const keeps = (value: V.Value) => {
    const known = V.unknownAsNull(value);
    expect(known.isWhollyKnown && known.type === value.type).toBe(true);
    expect(new Set(known.deepMarks)).toEqual(new Set(value.deepMarks));
  };
  fc.assert(fc.property(values({ marked: true, unknown: true }), keeps), SEEDED);
});

test("a refinement that leaves one possibility gives it", () => {
  const bound = { value: 4, inclusive: true };
  expect(V.toPlain(V.unknownValue(V.numberType, { notNull: true, min: bound, max: bound }))).toBe(4);
  expect(V.unknownValue(V.numberType, { min: bound, max: bound }).kind).toBe("unknown");
  const pair = { notNull: true, minLength: 2, maxLength: 2 };
  expect(V.unknownValue(V.listType(V.stringType), pair).kind).toBe("list");
  expect(V.unknownValue(V.setType(V.stringType), pair).kind).toBe("unknown");
  expect(V.unknownValue(V.dynamicType, pair)).toBe(V.unknownValue());
});

test("a transform sees each part with its path, leaves first", () => {
  const seen: string[] = [];
  const doubled = V.transform(V.fromPlain({ a: [1] }), (part, path) => {
    seen.push(V.formatPath(path));
    return part.kind === "number" ? V.numberValue(2) : part;
  });
  expect(seen).toEqual([".a[0]", ".a", ""]);
  expect(V.valueAt(doubled, [V.indexStep("a"), V.indexStep(0)])).toEqual(V.numberValue(2));
});

test("plain data keeps large integers and odd keys", () => {
  const data = { ["__proto__"]: [2n ** 64n, 0.1, null] };
  expect(Object.entries(V.toPlain(V.fromPlain(data)) ?? {})).toEqual(Object.entries(data));
  expect(() => V.fromPlain(new Date(0))).toThrow("Date");
});

test("an object maker makes what objectValue makes", () => {
  const name = fc.string({ unit: fc.constantFrom("a", "1", "\u00e9", "e\u0301", "\uff5e", "😀"), maxLength: 2 });
  const agrees = (entries: [string, V.Value][]) => {
    const made = V.objectMaker(entries.map(([key]) => key))(entries.map(([, value]) => value));
    const expected = V.objectValue(entries.map(([key, value]) => [key.normalize(), value]));
    expect([...made.entries.keys()]).toEqual([...expected.entries.keys()].sort(V.compareStrings));
    expect(V.identical(made, expected)).toBe(true);
  };
  fc.assert(fc.property(fc.array(fc.tuple(name, values())), agrees), SEEDED);
  expect(() => V.objectMaker(["a"])([])).toThrow(RangeError);
});
