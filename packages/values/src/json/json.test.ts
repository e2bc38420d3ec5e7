import fc from "fast-check";
import { expect, test } from "vitest";
import * as V from "../internal.ts";
import { SEEDED, values } from "../testing/arbitraries.ts";

function parsed(text: string): V.Json {
  const result = V.parseJson(text);
  if (!result.ok) throw new Error(`${result.offset}: ${result.message}`);
  return result.value;
}

test("a value survives JSON text, with a declared type or its own", () => {
  const survives = (value: V.Value, isDeclared: boolean, indent: number) => {
    const type = isDeclared ? value.type : V.dynamicType;
    const back = V.valueFromJson(
      parsed(V.stringifyJson(V.valueToJson(value, type), { indent, escapeHtml: true })),
      type,
    );
    return back.ok && V.identical(back.value, value);
  };
  fc.assert(fc.property(values(), fc.boolean(), fc.nat(2), survives), SEEDED);
});

test("the exact parser reads what the native one does", () => {
  const agrees = (text: string) => {
    const [exact, rest] = parsed(`[12345678901234567890, ${text}]`) as V.Json[];
    expect(exact).toEqual(new V.ExactNumber("12345678901234567890"));
    expect(JSON.stringify(rest)).toBe(JSON.stringify(JSON.parse(text)));
  };
  fc.assert(fc.property(fc.json({ stringUnit: "binary" }), agrees), SEEDED);
});

test("no number is changed, wherever it stands", () => {
  const number = fc.stringMatching(/^-?[1-9]\d{0,20}(\.\d{0,20}[1-9])?([eE][+-]?\d)?$/);
  const around = fc.constantFrom("#", " #", "[#]", "[0,\n #]", '{"a":#}', '{"a": [ #]}');
  const last = (json) => (V.isJsonObject(json) || Array.isArray(json) ? last(Object.values(json).at(-1)) : json);
  const isKept = (text, place) =>
    V.Numbers.equal(V.Numbers.parse(String(last(parsed(place.replace("#", text))))), V.Numbers.parse(text));
  fc.assert(fc.property(number, around, isKept), SEEDED);
});

test("a type is read for what it is, whichever was read before it", () => {
  const types = values().map(({ type }) => type);
  const isRead = (type) => V.typeFromJson(V.typeToJson(type)) === type;
  fc.assert(
    fc.property(types, types, (a, b) => [a, b, b, a].every(isRead)),
    SEEDED,
  );
  const optional = V.objectType([["a", V.stringType]], ["a"]);
  const near = [optional, V.withoutOptional(optional), V.objectType([]), V.tupleType([]), V.tupleType([optional])];
  expect(near.every((a) => near.every((b) => isRead(a) && isRead(b)))).toBe(true);
  expect([V.typeFromJson(["list", "string"]), V.typeFromJson("list")]).toEqual([V.listType(V.stringType), undefined]);
});

test("text has sorted integer keys, no exponents, and escapes on request", () => {
  const json = V.valueToJson(V.fromPlain({ 9: 1e21, 10: [1e-7, -0], "": "<" }));
  expect(V.stringifyJson(json, { escapeHtml: true })).toBe(
    '{"":"\\u003c","10":[0.0000001,-0],"9":1000000000000000000000}',
  );
  expect(V.stringifyJson({ b: [], a: [new V.ExactNumber("1.0")] }, { indent: 1 })).toBe(
    '{\n "b": [],\n "a": [\n  1.0\n ]\n}',
  );
});

test.each([
  ['{"a" 1}', "5: expected a colon"],
  ["[1,]", "3: expected a value"],
  ['"\\x"', "1: expected a valid escape"],
  ["[1", "2: the text ends"],
  ["01", "1: expected nothing more"],
  [`${"[".repeat(9000)}${"]".repeat(9000)}`, "levels of nesting"],
])("malformed text is refused with its offset %#", (text, message) => {
  expect(() => parsed(text)).toThrow(message);
});

test("a missing attribute is null, and a stray one is a problem", () => {
  const type = V.objectType([["constructor", V.stringType]]);
  expect(V.valueFromJson({}, type)).toEqual({ ok: true, value: V.fromPlain({ constructor: null }) });
  expect(V.valueFromJson([{ b: 1 }], V.listType(type))).toMatchObject({ problem: { path: [V.indexStep(0)] } });
});

test("an infinity is found before it is written", () => {
  expect([V.fromPlain({ a: [Infinity] }), V.fromPlain([1])].map(V.containsInfinity)).toEqual([true, false]);
  expect(() => V.valueToJson(V.numberValue(Infinity))).toThrow(RangeError);
});
