import {
  containsMark,
  equals,
  fromPlain,
  identical,
  isMapping,
  isSequence,
  unknownValue,
  type Value,
  withMarks,
} from "@planwalk/values/internal";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, builtIns, run } from "./testing/run.ts";

const SETTINGS = { seed: 1, numRuns: 60 };

const STRINGS = ['"a"', '"b"', '""', '"a-%v"', '"12"', '"YQ=="', '"10.0.0.0/8"', '"2030-01-31T08:00:00Z"', '"1h"'];
const NUMBERS = ["0", "1", "2", "-1", "10"];
const LISTS = ["[]", '["a"]', '["a", "b"]', 'tolist(["b", "a"])', "toset([1, 2])", "[[1], [2]]", "[true, false]"];
const MAPS = ["{}", "{ a = 1 }", '{ a = ["x"], b = ["y"] }', 'tomap({ b = "x" })'];

function argumentFor(kind: string): fc.Arbitrary<Value> {
  const sources = { string: STRINGS, number: NUMBERS, list: LISTS, set: LISTS, map: MAPS }[kind];
  return fc.constantFrom(...(sources ?? [...LISTS, ...MAPS, '"a"', "1"])).map((source) => run(source));
}

/** Each function that takes values, with arguments that often suit it, and one of them singled out. */
const calls = [...builtIns.keys()].flatMap((name) => {
  const fn = builtIns.get(name);
  if (!fn || fn.kind === "expressions" || name.includes("::") || name === "bcrypt") return [];
  const parameters = [...fn.parameters, ...(fn.variadic ? [fn.variadic] : [])];
  const last = parameters.at(-1);
  if (!last) return [];
  const fixed = fc.tuple(...parameters.map(({ type }) => argumentFor(type.kind)));
  const more = fc.array(argumentFor(last.type.kind), { maxLength: fn.variadic ? 1 : 0 });
  const cases = fc.tuple(fixed, more, fc.nat()).map(([first, rest, n]) => {
    const args = [...first, ...rest];
    return { args, chosen: n % args.length };
  });
  return [{ name, cases }];
});

function call(name: string, args: readonly Value[]): Value | undefined {
  const variables = Object.fromEntries(args.map((argument, index) => [`a${index}`, argument]));
  const { value, diagnostics } = attempt(`${name}(${Object.keys(variables)})`, variables);
  return diagnostics.length > 0 ? undefined : value;
}

function changing(args: readonly Value[], chosen: number, change: (argument: Value) => Value): Value[] {
  return args.map((argument, index) => (index === chosen ? change(argument) : argument));
}

function allows(early: Value, final: Value): boolean {
  if (isSequence(early) && isSequence(final) && early.kind !== "set") {
    return (
      early.items.length === final.items.length &&
      early.items.every((item, at) => allows(item, final.items[at] ?? item))
    );
  }
  if (early.kind === "set" && final.kind === "set" && !early.isWhollyKnown) {
    return final.items.every((member) => early.items.some((item) => allows(item, member)));
  }
  if (isMapping(early) && isMapping(final)) {
    return [...final.entries].every(([key, entry]) => allows(early.entries.get(key) ?? final, entry));
  }
  const same = equals(early, final);
  return same.kind !== "bool" || same.value;
}

function withUnknownElement(argument: Value): Value {
  if (argument.kind !== "tuple") return argument;
  return fromPlain(argument.items.map((item, at) => (at === 0 ? unknownValue(item.type) : item)));
}

describe("an unknown argument never contradicts the known result", () => {
  test.each(calls)("$name", ({ name, cases }) => {
    // In Terraform too, `matchkeys` takes an unknown element of its search set to match nothing.
    const blurs = [
      (argument: Value) => unknownValue(argument.type),
      ...(name === "matchkeys" ? [] : [withUnknownElement]),
    ];
    const law = fc.property(cases, fc.constantFrom(...blurs), ({ args, chosen }, blur) => {
      const final = call(name, args);
      if (!final) return;
      const early = call(name, changing(args, chosen, blur));
      expect(early && allows(early, final)).toBe(true);
    });
    fc.assert(law, SETTINGS);
  });
});

describe("a mark on an argument reaches the result", () => {
  const unmarking = ["nonsensitive", "issensitive", "ephemeralasnull"];
  test.each(calls.filter(({ name }) => !unmarking.includes(name)))("$name", ({ name, cases }) => {
    const law = fc.property(cases, fc.constantFrom("sensitive", "ephemeral"), ({ args, chosen }, mark) => {
      const result = call(
        name,
        changing(args, chosen, (argument) => withMarks(argument, [mark])),
      );
      // The default of `lookup` marks the result only when it is used.
      if (result && !(name === "lookup" && chosen === 2)) expect(containsMark(result, mark)).toBe(true);
    });
    fc.assert(law, SETTINGS);
  });
});

test("no message shows a secret", () => {
  const hide = (text: string) => withMarks(fromPlain(text), ["sensitive"]);
  const variables = {
    secret: hide("hunter2(%"),
    template: hide("${hunter2}"),
    plain: "${{ for x in [v, v] : x => 1 }}",
  };
  const sources = [
    ...[...builtIns.keys()].flatMap((name) =>
      ["secret", "secret, secret", "{}, secret", "secret, {}", "[secret]"].map((args) => `${name}(${args})`),
    ),
    "templatestring(template, {})",
    "templatestring(plain, { v = secret })",
    "convert({ (secret) = [] }, map(number))",
    "try(file(secret))",
  ];
  const messages = sources.flatMap((source) => attempt(source, variables).diagnostics.map(({ detail }) => detail));
  expect(messages.length).toBeGreaterThan(500);
  expect(messages.filter((message) => message.includes("hunter2"))).toEqual([]);
});

describe("decoding undoes encoding", () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(" ", "\n", '"', "\\", ",", "word "), fc.string({ unit: "grapheme", maxLength: 1 })),
    size: "medium",
  });
  const key = text.filter((name) => name !== "<<");
  const { data } = fc.letrec<{ data: Parameters<typeof fromPlain>[0] }>((tie) => ({
    data: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(text, fc.integer(), fc.boolean(), fc.constant(null)),
      fc.array(tie("data"), { maxLength: 3 }),
      fc.dictionary(key, tie("data"), { maxKeys: 3 }),
    ),
  }));

  test.each([
    { source: "jsondecode(jsonencode(x))", inputs: data },
    { source: "yamldecode(yamlencode([x]))[0]", inputs: data },
    { source: "base64decode(base64encode(x))", inputs: text },
    { source: 'textdecodebase64(textencodebase64(x, "UTF-16"), "UTF-16")', inputs: text },
    { source: 'csvdecode("a\\n\\"${replace(x, "\\"", "\\"\\"")}\\"")[0].a', inputs: text },
    { source: 'parseint(format("%x", x), 16)', inputs: fc.bigInt() },
  ])("$source", ({ source, inputs }) => {
    const law = fc.property(inputs, (x) => identical(run(source, { x }), fromPlain(x)));
    fc.assert(law, SETTINGS);
  });
});
