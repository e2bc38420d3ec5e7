import fc from "fast-check";
import { expect, test } from "vitest";
import * as V from "../internal.ts";
import { converted, SEEDED, types, values, valuesOf } from "../testing/arbitraries.ts";

const { dynamicType: any, stringType: string, numberType: number, boolType: bool, listType: list, mapType: map } = V;
const object = (attributes: Record<string, V.Type>, ...optional: string[]) =>
  V.objectType(Object.entries(attributes), optional);

function refusal(data: unknown, type: V.Type): string | undefined {
  const conversion = V.convert(V.fromPlain(data), type);
  return conversion.ok ? undefined : V.describeProblem(conversion.problem);
}

/** A different type that every value of `type` converts to without losing a part. */
function loosened(type: V.Type): V.Type {
  if (type.kind === "list") return V.setType(loosened(type.element));
  if (type.kind === "set") return list(loosened(type.element));
  if (type.kind === "map") return map(loosened(type.element));
  if (type.kind === "tuple") return V.tupleType(type.elements.map(loosened));
  return type.kind === "object"
    ? V.objectType(Array.from(type.attributes, ([name, part]) => [name, loosened(part)]))
    : string;
}

test("conversion gives the wanted type and never drops a mark", () => {
  const holds = (value: V.Value) => {
    const result = converted(value, loosened(value.type));
    expect(result.type).toBe(loosened(value.type));
    expect(new Set(result.deepMarks)).toEqual(new Set(value.deepMarks));
  };
  fc.assert(fc.property(values({ marked: true, unknown: true }), holds), SEEDED);
});

test("whatever the types allow safely succeeds, and whatever they forbid fails", () => {
  const agrees = (value: V.Value, type: V.Type) => {
    const { ok } = V.convert(value, type);
    return ok ? V.canConvert(value.type, type, { unsafe: true }) : !V.canConvert(value.type, type);
  };
  fc.assert(fc.property(values({ unknown: true }), types, agrees), { ...SEEDED, numRuns: 1000 });
});

test("values convert to the unified type of their types", () => {
  const holds = ([a, b]: [V.Value, V.Value]) => {
    const unified = V.unify([a.type, b.type]);
    return !unified || (V.convert(a, unified).ok && V.convert(b, unified).ok);
  };
  const pairs = types.chain((type) => fc.tuple(valuesOf(type), fc.oneof(values(), valuesOf(loosened(type)))));
  fc.assert(fc.property(pairs, holds), SEEDED);
});

test.each<[V.Type[], V.Type | undefined]>([
  [[number, string, bool], string],
  [[number, bool], undefined],
  [[V.setType(number), list(string)], list(string)],
  [[V.tupleType([]), V.tupleType([bool])], list(bool)],
  [[object({ a: number }), object({ a: string })], object({ a: string })],
  [[object({ a: number }), object({ b: string })], map(string)],
  [[object({}), V.tupleType([])], undefined],
  [[list(string), any], any],
  [[number, any], number],
])("unification %#", (given, expected) => {
  expect(V.unify(given, { unsafe: true })).toBe(expected);
});

test("optional attributes become null, extra ones go, and `any` is decided by the elements", () => {
  const result = converted(
    V.fromPlain([
      { a: 1, z: 0 },
      { a: "x", b: true },
    ]),
    list(object({ a: any, b: bool }, "b")),
  );
  expect(V.formatType(result.type)).toBe("list(object({ a = string, b = bool }))");
  expect(V.toPlain(result)).toEqual([
    { a: "1", b: null },
    { a: "x", b: true },
  ]);
});

test("an unknown keeps what is known of its length", () => {
  const pair = V.unknownValue(V.tupleType([string, string]), { notNull: true });
  expect(converted(pair, list(any))).toMatchObject({ kind: "list", type: list(string) });
  expect(converted(pair, V.setType(string))).toMatchObject({ refinement: { minLength: 1, maxLength: 2 } });
});

test("a refusal says where, and shows neither a value nor the keys of a secret", () => {
  expect(refusal({ a: [1, []] }, object({ a: list(number) }))).toBe("at .a[1], expected number, found tuple");
  expect(refusal([{}], list(object({ id: string })))).toBe('at [0], the attribute "id" is missing');
  expect(refusal(V.withMarks(V.fromPlain({ hunter: "two" }), ["sensitive"]), map(number))).toBe(
    "at [(sensitive value)], expected a number, found a string that does not spell one",
  );
});
