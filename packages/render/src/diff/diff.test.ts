import { blockSchema } from "@planwalk/schema";
import { attributeStep, fromPlain, indexStep, nullValue, stringType, unknownValue } from "@planwalk/values/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { SERVER, secret, server } from "../testing/samples.ts";
import { align } from "./align.ts";
import { compareBlocks } from "./compare-block.ts";
import { printBlock } from "./print.ts";

const print = (diff) => printBlock(diff, { color: false, full: false }, 0);
const diff = (before, after, forcing = []) =>
  print(compareBlocks(before && server(before), after && server(after), forcing, SERVER));

test("what does not change is counted, except what names the object", () => {
  const same = { id: "i-1", size: "s", hosts: ["h"], disk: [{ port: "1", note: "n" }] };
  const before = { ...same, labels: { a: "1", b: "2", gone: "3" }, zones: ["a", "b"] };
  const after = { ...same, labels: { a: "1", b: "two", "new one": "4" }, zones: ["b", "c"] };
  expect(diff(before, after)).toMatchInlineSnapshot(`
    "{
            id     = "i-1"
          ~ labels = {
              ~ "b"       = "2" -> "two"
              - "gone"    = "3" -> null
              + "new one" = "4"
                # (1 unchanged element hidden)
            }
          ~ zones  = [
              - "a",
              + "c",
                # (1 unchanged element hidden)
            ]
            # (2 unchanged attributes hidden)

            # (1 unchanged block hidden)
        }"
  `);
});

test("a list shows the neighbours of a change", () => {
  expect(diff({ hosts: [..."abcdefg"] }, { hosts: [..."abcXdefg"] })).toMatchInlineSnapshot(`
    "{
          ~ hosts = [
                # (2 unchanged elements hidden)
                "c",
              + "X",
                "d",
                # (3 unchanged elements hidden)
            ]
        }"
  `);
});

test("nested blocks pair by position, value or label, and say what forces a replacement", () => {
  const block = (port) => ({ port, note: "n" });
  const before = { disk: [block("1"), block("2")], rule: [block("1"), block("2")], route: { a: block("1") } };
  const after = { disk: [block("1"), block("3")], rule: [block("1"), block("3")], route: { b: block("1") } };
  const forcing = [[attributeStep("disk"), indexStep(1), attributeStep("port")], [attributeStep("rule")]];
  expect(diff(before, after, forcing)).toMatchInlineSnapshot(`
    "{
          ~ disk {
              ~ port = "2" -> "3" # forces replacement
                # (1 unchanged attribute hidden)
            }

          - route "a" {
              - note = "n" -> null
              - port = "1" -> null
            }
          + route "b" {
              + note = "n"
              + port = "1"
            }

          - rule { # forces replacement
              - note = "n" -> null
              - port = "2" -> null
            }
          + rule { # forces replacement
              + note = "n"
              + port = "3"
            }

            # (2 unchanged blocks hidden)
        }"
  `);
});

test("text of several lines and JSON are compared inside", () => {
  const before = { size: "a\nb\nc\n", any: '{"keep":1,"list":[1]}', id: '{"a":1}' };
  const after = { size: "a\nB\nc\n", any: '{"keep":1,"list":[1,2]}', id: '{ "a": 1 }' };
  expect(diff(before, after, [[attributeStep("any")]])).toMatchInlineSnapshot(`
    "{
          ~ any  = jsonencode( # forces replacement
              ~ {
                  ~ list = [
                        1,
                      + 2,
                    ]
                    # (1 unchanged attribute hidden)
                }
            )
          ~ id   = jsonencode( # only the formatting changes
                {
                    a = 1
                }
            )
          ~ size = <<-EOT
                a
              - b
              + B
                c
            EOT
        }"
  `);
  expect(diff({ size: "a\nb" }, { size: "a\nb\n" })).toMatch(/b\n +\+ \n +EOT/);
});

test("unknown values, unknown blocks, removals and changes of type", () => {
  const before = { id: "i", size: "s", hosts: ["h"], any: 1, disk: [{ port: "1", note: "" }] };
  const after = { id: unknownValue(), hosts: unknownValue(), any: [true], disk: unknownValue() };
  expect(diff(before, after)).toMatchInlineSnapshot(`
    "{
          ~ any   = 1 -> [
              + true,
            ]
          ~ hosts = [
              - "h",
            ] -> (known after apply)
          ~ id    = "i" -> (known after apply)
          - size  = "s" -> null

          - disk {
              - port = "1" -> null
                # (1 unchanged attribute hidden)
            }
          + disk (known after apply)
        }"
  `);
});

test("sensitive and write-only values are named but not shown", () => {
  const before = { size: "s", id: secret("a"), rule: [{ port: secret("1"), note: "" }] };
  expect(diff(before, { size: secret("s"), id: "b" })).toMatchInlineSnapshot(`
    "{
          ~ id   = (sensitive value) # stops being sensitive
          ~ size = (sensitive value) # becomes sensitive; the value stays the same

          - rule {
                # (not shown: it holds, or held, a sensitive value)
            }
        }"
  `);
  const schema = blockSchema({ attributes: { pin: { type: stringType, optional: true, writeOnly: true } } });
  const created = compareBlocks(undefined, fromPlain({ pin: nullValue(stringType) }), [], schema);
  expect(print(created)).toContain("+ pin = (write-only attribute)");
});

test("whatever is sensitive on a side never shows, nor does a control character", () => {
  const tree = (leaf) =>
    fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 3 },
        leaf,
        fc.array(tie("node"), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom("id", "a", "\x1b[2J"), tie("node")),
      ),
    })).node;
  const hidden = tree(fc.constantFrom("HUSH", "HUSH\nHUSH", '["HUSH"]')).map(secret);
  const shown = fc.constantFrom("a\x1b", "a\r\n\x9b", '{"\\u001b":"\\u202e"}', 1, null, unknownValue());
  const side = fc.option(fc.record({ any: tree(fc.oneof(hidden, shown)) }), { nil: undefined });
  const property = fc.property(side, side, (before, after) => {
    expect(diff(before, after ?? {}).replaceAll("\n", "")).not.toMatch(/HUSH|[\p{Cc}\u202e]/u);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test("an alignment holds every item of both sides, in order", () => {
  const items = fc.array(fc.nat(4));
  const property = fc.property(items, items, fc.boolean(), (before, after, alike) => {
    const pairs = align(before, after, Object.is, () => alike);
    expect(pairs.flatMap((pair) => pair.before ?? [])).toEqual(before);
    expect(pairs.flatMap((pair) => pair.after ?? [])).toEqual(after);
  });
  fc.assert(property, { seed: 6 });
});
