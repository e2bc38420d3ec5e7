import { formatPlace } from "@planwalk/diagnostics";
import { parseJsonBody, parseNative, simpleScope } from "@planwalk/hcl";
import * as V from "@planwalk/values/internal";
import { expect, test } from "vitest";
import { type BlockSchema, blockSchema, prepareBody } from "../index.ts";
import { blockType } from "../model/implied.ts";
import { FIREWALL, OPTIONAL, RULE } from "../testing/samples.ts";

const ROUTE = V.objectType([
  ["cidr", V.stringType],
  ["via", V.stringType],
]);
const LEGACY = blockSchema({
  attributes: { route: { type: V.setType(ROUTE), optional: true } },
  blocks: { rule: { nesting: "list", block: RULE } },
});
const scope = simpleScope(
  new Map([
    ["later", V.unknownValue()],
    ["secret", V.withMarks(V.fromPlain([7]), ["sensitive"])],
  ]),
);

function decode(text: string, block: BlockSchema | undefined) {
  const { body, diagnostics: syntaxErrors } = (text.startsWith("{") ? parseJsonBody : parseNative)({ name: "f", text });
  expect(syntaxErrors).toEqual([]);
  const prepared = prepareBody(body, block);
  const { value, diagnostics } = prepared.decode(scope);
  if (block) expect(value.type).toBe(blockType(block));
  const errors = [...prepared.diagnostics, ...diagnostics].map(
    ({ range, summary }) => `${range && formatPlace(range)} ${summary}`,
  );
  return {
    prepared,
    value,
    errors,
    member: (name: string) => V.valueAt(value, [V.attributeStep(name)]) ?? V.nullValue(),
  };
}

const dynamic = (type: string, forEach: string, content = "", more = "") =>
  `dynamic "${type}" {\nfor_each = ${forEach}\n${more}\ncontent {\n${content}\n}\n}\n`;

test("arguments are converted, and every kind of block is gathered", () => {
  const text = 'name = 5\nzones = { a = {} }\nrule { port = "2" }\nrule { port = 2 }\nnamed "x" { port = 3 }\n';
  expect(V.toPlain(decode(text, FIREWALL).value)).toMatchObject({
    name: "5",
    zones: { a: { cidr: null, id: null } },
    fallback: null,
    limits: { port: null, match: [] },
    step: [],
    rule: [{ port: 2 }],
    named: { x: { port: 3 } },
  });
});

test("dynamic blocks keep their place, nest, and hide their iterators from the references", () => {
  const inner = dynamic("match", "step.value", 'path = "${step.key}${m.value}${secret[0]}"', "iterator = m");
  const { member, prepared } = decode(`step { port = 1 }\n${dynamic("step", '{ k = ["a", "b"] }', inner)}`, FIREWALL);
  expect(V.toPlain(member("step"))).toMatchObject([{ port: 1 }, { match: [{ path: "ka7" }, { path: "kb7" }] }]);
  expect(prepared.references.map(({ root }) => root)).toEqual(["secret"]);
});

test("JSON has dynamic blocks and labels too", () => {
  const named = { for_each: { a: 1 }, labels: ["${named.key}"], content: { port: "${named.value}" } };
  expect(V.toPlain(decode(JSON.stringify({ dynamic: { named } }), FIREWALL).member("named"))).toMatchObject({
    a: { port: 1 },
  });
});

test("an unknown for_each makes repeated blocks unknown, and a single block's arguments", () => {
  const { member, errors } = decode(
    `step {}\nstep {}\n${dynamic("step", "later")}${dynamic("fallback", "later", "port = 1")}`,
    FIREWALL,
  );
  expect([member("step").kind, errors]).toEqual(["unknown", []]);
  expect(V.valueAt(member("fallback"), [V.attributeStep("port")])?.kind).toBe("unknown");
  expect(V.valueAt(member("fallback"), [V.attributeStep("zone")])?.kind).toBe("null");
});

test("the marks of a for_each reach the arguments, and a repeatable block unless its schema is a legacy one", () => {
  const marked = (text: string, block: BlockSchema) =>
    V.markedPaths(decode(text, block).value, "sensitive").map(V.formatPath);
  expect(marked(dynamic("step", "secret", "port = 1"), FIREWALL)).toEqual([".step[0]", ".step[0].port"]);
  expect(marked(dynamic("fallback", "secret", "port = 1"), FIREWALL)).toEqual([".fallback.port"]);
  expect(marked(dynamic("rule", "secret", "port = 1"), LEGACY)).toEqual([".rule[0].port"]);
});

test("under a legacy schema, a collection of objects may be written as blocks", () => {
  const route = (text: string) => V.toPlain(decode(text, LEGACY).member("route"));
  expect(route(`route { cidr = "b" }\n${dynamic("route", '["a"]', "cidr = route.value")}`)).toEqual([
    { cidr: "a", via: null },
    { cidr: "b", via: null },
  ]);
  expect([route("route = []"), route(""), route(dynamic("route", "[]"))]).toEqual([[], null, null]);
  expect(decode("route = []\nroute {}", LEGACY).errors).toHaveLength(1);
  expect(
    decode("route {}", { ...LEGACY, blocks: new Map([["f", { nesting: "single", block: FIREWALL }]]) }).errors,
  ).toHaveLength(1);
});

test.each([
  ["\nname = []", "f:2 Wrong type of value"],
  ["step {}\nstep {}\nstep {}\nstep {}", 'f:3 Too many "step" blocks'],
  ["fallback {}\nfallback {}", 'f:2 Too many "fallback" blocks'],
  ['named "a" {}\nnamed "a" {}', 'f:2 Duplicate "named" block'],
  [dynamic("rules", "[]"), "f:1 No such block type"],
  [dynamic("rule", "null"), "f:2 Unusable for_each in a dynamic block"],
  [dynamic("rule", '"a"'), "f:2 Unusable for_each in a dynamic block"],
  [dynamic("rule", "[]", "", "iterator = a.b"), "f:3 Invalid iterator"],
  [dynamic("named", "[1]", "", "labels = []"), "f:3 Invalid dynamic block labels"],
  [dynamic("named", "[1]", "", "labels = [secret[0]]"), "f:3 Unusable label in a dynamic block"],
  ['dynamic "rule" { for_each = [] }', "f:1 Missing content block"],
])("a mistake is reported at its line: %j", (text, expected) => {
  expect(decode(text, FIREWALL).errors).toEqual([expected]);
});

test("required blocks are counted after expansion, at any depth", () => {
  const inner = blockSchema({ blocks: { rule: { nesting: "set", block: RULE, minItems: 1 } } });
  const block = blockSchema({ blocks: { outer: { nesting: "list", block: inner } } });
  expect(decode("\nouter {}", block).errors).toEqual(['f:2 Too few "rule" blocks']);
  expect(decode(`outer {\n${dynamic("rule", "[]")}}`, block).errors).toEqual(['f:1 Too few "rule" blocks']);
  expect(decode(`outer {\n${dynamic("rule", "later")}}`, block).errors).toEqual([]);
});

test("a mistake in a dynamic block's content counts once, and only if it makes a block", () => {
  const counts = ["[]", "[1, 2]", "later"].map(
    (forEach) => decode(dynamic("rule", forEach, "prot = 1"), FIREWALL).errors.length,
  );
  expect(counts).toEqual([0, 1, 1]);
});

test("without a schema, the shape is as written", () => {
  const { value, errors } = decode(`a = 1\nb { c = 2 }\n${dynamic("b", "[3]", "d = b.value")}e "k" {}`, undefined);
  expect([V.toPlain(value), errors]).toEqual([{ a: 1, b: [{ c: 2 }, { d: 3 }], e: { k: {} } }, []]);
});

test("a path leads to its element, its argument or the nearest block", () => {
  const block = blockSchema({
    attributes: { name: OPTIONAL, tags: { type: V.mapType(V.stringType), optional: true } },
    blocks: { step: { nesting: "list", block: RULE } },
  });
  const { prepared } = decode("\ntags = {\na = 1\n}\nstep {}\nstep {\nport = 1\n}", block);
  const [tags, step] = [V.attributeStep("tags"), [V.attributeStep("step"), V.indexStep(1)]];
  const paths = [
    [V.attributeStep("name")],
    [tags],
    [tags, V.indexStep("a")],
    [...step, V.attributeStep("zone")],
    [...step, V.attributeStep("port")],
  ];
  expect(paths.map((path) => formatPlace(prepared.rangeOf(path)))).toEqual(["f:1", "f:2", "f:3", "f:6", "f:7"]);
});
