import fc from "fast-check";
import * as V from "../internal.ts";

export const SEEDED = { seed: 20, numRuns: 300 };

export function number(text: string): V.Num {
  const parsed = V.Numbers.parse(text);
  if (parsed === undefined) throw new Error(`${text} is not a number`);
  return parsed;
}

export function converted(value: V.Value, type: V.Type): V.Value {
  const conversion = V.convert(value, type);
  if (!conversion.ok) throw new Error(V.describeProblem(conversion.problem));
  return conversion.value;
}

const names = fc.constantFrom("a", "b", "10", "9", "__proto__", "constructor", "é", "");

export const types: fc.Arbitrary<V.Type> = fc.letrec<{ type: V.Type }>((tie) => ({
  type: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(V.stringType, V.numberType, V.boolType),
    tie("type").map(V.listType),
    tie("type").map(V.setType),
    tie("type").map(V.mapType),
    fc.array(tie("type"), { maxLength: 3 }).map(V.tupleType),
    fc.array(fc.tuple(names, tie("type")), { maxLength: 3 }).map((entries) => V.objectType(entries)),
  ),
})).type;

export const numbers: fc.Arbitrary<V.Num> = fc.oneof(
  fc.maxSafeInteger(),
  fc.integer({ min: -70000, max: 70000 }),
  fc.bigInt({ min: -(2n ** 70n), max: 2n ** 70n }).map((n) => V.Numbers.fromBigInt(n)),
  fc.tuple(fc.integer(), fc.integer({ min: -30, max: 30 })).map(([digits, power]) => number(`${digits}e${power}`)),
);

const refinements = fc.record(
  {
    notNull: fc.boolean(),
    prefix: fc.string(),
    min: fc.record({ value: numbers, inclusive: fc.boolean() }),
    minLength: fc.nat(2),
    maxLength: fc.integer({ min: 2, max: 400 }),
  },
  { requiredKeys: [] },
);

interface Options {
  readonly unknown?: boolean;
  readonly marked?: boolean;
}

function present(type: V.Type, options: Options): fc.Arbitrary<V.Value> {
  const few = { maxLength: 3 };
  switch (type.kind) {
    case "dynamic":
    case "string":
      return fc.oneof(fc.string({ maxLength: 80, size: "max" }), fc.string({ unit: "binary" })).map(V.stringValue);
    case "number":
      return numbers.map((n) => V.numberValue(n));
    case "bool":
      return fc.boolean().map(V.boolValue);
    case "list":
      return fc.array(valuesOf(type.element, options), few).map((items) => V.listValue(type.element, items));
    case "set":
      return fc.array(valuesOf(type.element, options), few).map((items) => V.setValue(type.element, items));
    case "map":
      return fc
        .array(fc.tuple(names, valuesOf(type.element, options)), few)
        .map((all) => V.mapValue(type.element, all));
    case "tuple":
      return fc.tuple(...type.elements.map((element) => valuesOf(element, options))).map(V.tupleValue);
    case "object":
      return fc
        .tuple(...Array.from(type.attributes, ([name, part]) => fc.tuple(fc.constant(name), valuesOf(part, options))))
        .map(V.objectValue);
  }
}

export function valuesOf(type: V.Type, options: Options = {}): fc.Arbitrary<V.Value> {
  const bare = fc.oneof(
    { weight: 8, arbitrary: present(type, options) },
    { weight: 1, arbitrary: fc.constant(V.nullValue(type)) },
    { weight: options.unknown ? 2 : 0, arbitrary: refinements.map((facts) => V.unknownValue(type, facts)) },
  );
  const marks = fc.constantFrom<V.Marks>([], [], [], ["sensitive"], ["ephemeral"]);
  return options.marked ? fc.tuple(bare, marks).map(([value, own]) => V.withMarks(value, own)) : bare;
}

export function values(options: Options = {}): fc.Arbitrary<V.Value> {
  return types.chain((type) => valuesOf(type, options));
}
