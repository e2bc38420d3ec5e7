import { fromPlain, identical, toPlain, unknownValue } from "@planwalk/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editFile, evaluate, formatSource, parseExpression, parseNative, toHcl } from "../index.ts";

const open = (text) => editFile({ name: "main.tf", text }).value;

function edited(text, edit) {
  const file = open(text);
  edit(file.blocks()[0], file);
  return file.text;
}

test.each([
  [
    "sets",
    "a {\n  x   = 1 # why\n}\n",
    (a) => a.setAttribute("x", "[\n  2,\n]"),
    "a {\n  x   = [\n    2,\n  ] # why\n}\n",
  ],
  [
    "adds",
    "a {\r\n\tx = 1 # why\r\n\tb {}\r\n}",
    (a) => a.setAttribute("y", "2"),
    "a {\r\n\tx = 1 # why\r\n\ty = 2\r\n\tb {}\r\n}",
  ],
  ["unfolds one line", "a { x = 1 } # why\n", (a) => a.setAttribute("y", "2"), "a {\n  x = 1\n  y = 2\n} # why\n"],
  ["sets a heredoc", "a { x = 1 }\n", (a) => a.setAttribute("x", "<<E\nhi\nE"), "a {\n  x = <<E\nhi\nE\n}\n"],
  ["renames", "a  b { x=1 }", (a) => [a.renameAttribute("x", "y"), a.rename("c")], "c  b { y=1 }"],
  ["relabels", 'a "b" {}', (a) => a.rename("a", ['$${"']), 'a "\\u0024$${\\"" {}'],
  ["removes", "a {\n  # kept\n  x = 1 # gone\n}\n", (a) => a.removeAttribute("x"), "a {\n  # kept\n}\n"],
  ["removes a block", "\ufeffa {\n}\n\nb {}\n", (a) => a.remove(), "\ufeffb {}\n"],
  [
    "replaces a block",
    "a {\n  b {} # why\n}",
    (a) => a.blocks("b")[0].replace("c {\n  x = 1\n}"),
    "a {\n  c {\n    x = 1\n  } # why\n}",
  ],
  [
    "builds",
    "x = 1",
    (_, file) => file.addBlock("a", ["b"]).addBlock("c").setAttribute("y", "2"),
    'x = 1\n\na "b" {\n  c {\n    y = 2\n  }\n}\n',
  ],
])("%s", (_, text, edit, expected) => expect(edited(text, edit)).toBe(expected));

test("a block is followed through other edits, until it is removed", () => {
  const file = open("a {}\nb {\n  c {}\n}\nd {}\n");
  const [a, b, d] = file.blocks();
  const [c] = b.blocks();
  a.setAttribute("x", "1");
  c.rename("e");
  expect([b.type, c.type]).toEqual(["b", "e"]);
  b.remove();
  for (const gone of [b, c]) expect(() => gone.remove()).toThrow("has been removed");
  expect(d.type).toBe("d");
});

test.each([
  [(a) => a.setAttribute("x", "1\n}\nb {"), "expression must be"],
  [(a) => a.setAttribute("x", "1\nz = 2"), "expression must be"],
  [(a) => a.setAttribute("x", 1), "expression must be"],
  [(a) => a.setAttribute("a b", "1"), "name must be"],
  [(a) => a.renameAttribute("x", "y"), "already set"],
  [(a) => a.removeAttribute("z"), 'no attribute with the name "z"'],
  [(a) => a.addBlock("b", "label"), "labels must be"],
  [(a) => a.replace("b {}\nc {}"), "code must be"],
])("a wrong argument throws, and changes nothing", (edit, words) => {
  const text = "a {\n  x = 1\n  y = 2\n}\n";
  const file = open(text);
  expect(() => edit(file.blocks()[0])).toThrow(words);
  expect(file.text).toBe(text);
});

test("a file that does not parse, or is JSON, is refused", () => {
  expect(editFile({ name: "a.tf", text: "a {" }).diagnostics[0].range.file.name).toBe("a.tf");
  expect(editFile({ name: "a.tf.json", text: "{}" }).diagnostics[0].summary).toBe("Cannot edit JSON");
});

const awkward = fc.string({
  unit: fc.constantFrom(...'$%{}"\\\n\r\t a-é#\u2028😀'.match(/./gsu), "for", "null", "<<E"),
});
const { plain } = fc.letrec((tie) => ({
  plain: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, false),
    fc.double({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0),
    awkward,
    fc.array(tie("plain"), { maxLength: 3 }),
    fc.dictionary(awkward, tie("plain"), { maxKeys: 3 }),
  ),
}));

test("a written value reads back the same, and fmt leaves it alone", () => {
  const law = fc.property(plain, (value) => {
    const text = toHcl(value);
    expect(identical(evaluate(parseExpression({ name: "", text }).expression).value, fromPlain(value))).toBe(true);
    expect(formatSource({ name: "", text: `x = ${text}\n` }).value).toBe(`x = ${text}\n`);
  });
  fc.assert(law, { seed: 1, numRuns: 300 });
  for (const bad of [undefined, Infinity, [unknownValue()], () => {}]) expect(() => toHcl(bad)).toThrow(TypeError);
});

const OTHERS = ["# note\n", "\n", "/* a\nb */\n", "\tb {\n}\n", 'b "l" { x = 1 } // c\n'];
const others = (name) =>
  fc
    .tuple(fc.constantFrom("", `${name}=[1,\n2] /* c */\n`, ` ${name} = <<-E\n  }\n  E\n`), fc.shuffledSubarray(OTHERS))
    .map(([attribute, rest]) => attribute + rest.join(""));
const shapeOf = (body) => {
  const { attributes, blocks } = body.readAll();
  const values = Array.from(attributes, ([name, { expression }]) => [name, toPlain(evaluate(expression).value)]);
  return { values: Object.fromEntries(values), blocks: blocks.map(({ type, body }) => [type, shapeOf(body)]) };
};

test("an edit changes no byte outside its range, and parsing gives back what was written", () => {
  const target = fc.constantFrom("1", '"a"', "(\n1\n)", "<<E\nold\nE", "{\n# c\na = 1 }");
  const lineEnd = fc.constantFrom("\n", "\r\n");
  const law = fc.property(others("p"), target, others("q"), lineEnd, plain, (above, old, below, end, value) => {
    const [head, item, tail] = [`\ufeffa {\n${above}`, `x = ${old}\n`, `${below}}`].map((part) =>
      part.replaceAll("\n", end),
    );
    const text = head + item + tail;
    const shapeAfter = (edit) => shapeOf(parseNative({ name: "", text: edited(text, edit) }).body).blocks[0][1];
    const { values, blocks } = shapeAfter(() => {});
    const { x, ...rest } = values;
    const written = toPlain(fromPlain(value));
    const edits = [
      [(a) => a.setAttribute("x", toHcl(value)), { ...rest, x: written }],
      [(a) => a.renameAttribute("x", "y"), { ...rest, y: x }],
      [(a) => a.removeAttribute("x"), rest],
    ];
    for (const [edit, expected] of edits) {
      const after = edited(text, edit);
      expect([after.startsWith(head), after.endsWith(tail.replace(/^\r?\n/, ""))]).toEqual([true, true]);
      expect(shapeAfter(edit)).toEqual({ values: expected, blocks });
    }
    const add = (a) => a.setAttribute("added", toHcl(value));
    const added = edited(text, add);
    const at = added.lastIndexOf("\n", added.indexOf("added = ")) + 1;
    expect(added.slice(0, at) + added.slice(at + added.length - text.length)).toBe(text);
    expect(shapeAfter(add)).toEqual({ values: { ...values, added: written }, blocks });
    expect(shapeAfter((a) => a.addBlock("n"))).toEqual({
      values,
      blocks: [...blocks, ["n", { values: {}, blocks: [] }]],
    });
  });
  fc.assert(law, { seed: 1, numRuns: 150 });
});

test("many edits to one open file give what they give when it is opened anew for each", () => {
  const everyBody = (body) => [body, ...body.blocks().flatMap(everyBody)];
  const edits = [
    (body) => body.setAttribute("x", "<<E\n}\nE"),
    (body) => body.setAttribute("y", "[\n1,\n]"),
    (body) => body.renameAttribute("x", "p"),
    (body) => body.removeAttribute("y"),
    (body) => body.addBlock("n", ["l"]),
    (body) => body.rename("m", ["a", "b"]),
    (body) => body.replace("r {\n  s {}\n}"),
    (body) => body.remove(),
  ];
  const outcome = (file, [place, edit]) => {
    const bodies = everyBody(file);
    try {
      edit(bodies[place % bodies.length]);
    } catch (thrown) {
      if (!(thrown instanceof TypeError)) throw thrown;
    }
    const places = (body) => Array.from(body.attributes.values(), ({ range }) => [range.start, range.file.text]);
    return [file.text, everyBody(file).map((body) => [body.type, body.labels, places(body)])];
  };
  const steps = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...edits)), { maxLength: 20, size: "max" });
  const law = fc.property(others("p"), others("q"), steps, (above, below, steps) => {
    const file = open(`${above}a {\n  x = 1\n}\n${below}z { y = 2 }`.replaceAll("\t", "  "));
    for (const step of steps) {
      const expected = outcome(open(file.text), step);
      expect(outcome(file, step)).toEqual(expected);
    }
    expect(parseNative({ name: "", text: file.text }).diagnostics).toEqual([]);
  });
  fc.assert(law, { seed: 1, numRuns: 200 });
});
