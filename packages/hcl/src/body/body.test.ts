import { fromPlain, toPlain } from "@planwalk/values";
import { describe, expect, test } from "vitest";
import { evaluate } from "../evaluate/evaluate.ts";
import { simpleScope } from "../evaluate/scope.ts";
import { parseJsonBody } from "../json/parse-json.ts";
import { parseNative } from "../parse/parse.ts";
import { file, linesOf, summariesOf } from "../testing/run.ts";
import type { BodyShape } from "./body.ts";

const SHAPE: BodyShape = {
  attributes: [{ name: "name", required: true }],
  blocks: [{ type: "port", labels: ["kind"] }],
};
const scope = simpleScope(new Map([["who", fromPlain("web")]]));

const NATIVE = 'name = "${who}-1"\nport "tcp" { n = 80 }\nport "tcp" { n = 443 }\nextra = true\n';
const JSON_TEXT = `{ "name": "\${who}-1", "//": "a comment",
"port": { "tcp": [{ "n": 80 },
{ "n": 443 }] },
"extra": true }`;

describe.each([
  ["native", parseNative(file(NATIVE)).body],
  ["JSON", parseJsonBody(file(JSON_TEXT)).body],
])("a %s body", (_, body) => {
  test("gives what the shape names, and leaves the rest", () => {
    const { attributes, blocks, rest, diagnostics } = body.readPartial(SHAPE);
    expect(diagnostics).toEqual([]);
    expect([...attributes.values()].map(({ expression }) => toPlain(evaluate(expression, scope).value))).toEqual([
      "web-1",
    ]);
    expect(blocks.map(({ labels, body }) => [labels, [...body.readAttributes().attributes.keys()]])).toEqual([
      [["tcp"], ["n"]],
      [["tcp"], ["n"]],
    ]);
    expect([...rest.readAll().attributes.keys()]).toEqual(["extra"]);
  });

  test("reports what the shape does not name, and what is missing", () => {
    expect(linesOf(body.read(SHAPE).diagnostics)).toEqual([4]);
    const { diagnostics } = body.readPartial({ attributes: [{ name: "size", required: true }], blocks: [] });
    expect(summariesOf(diagnostics)).toEqual(["Required argument not set"]);
  });
});

test("native blocks need the right number of labels, and a slip gets a hint", () => {
  const { diagnostics } = parseNative(file('nane = 1\nport {}\nport "a" "b" {}\nname {}\n')).body.read(SHAPE);
  expect(diagnostics.map(({ summary, detail }) => `${summary}: ${detail}`)).toEqual(
    [
      /^Required argument not set/,
      /^Too few block labels/,
      /^Extra block label/,
      /Did you mean "name"/,
      /write name = /,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test("a block among arguments is an error", () => {
  expect(linesOf(parseNative(file("a = 1\nb {}\n")).body.readAttributes().diagnostics)).toEqual([2]);
});

test.each([
  ['{ "name": 1, "port": {} }', "Too few block labels"],
  ['{ "name": 1, "port": { "tcp": 1 } }', "Wrong kind of JSON value"],
  ['{ "name": 1, "name": 2 }', "Argument set twice"],
])("JSON of the wrong form: %s", (text, summary) => {
  expect(summariesOf(parseJsonBody(file(text)).body.read(SHAPE).diagnostics)).toEqual([summary]);
});
