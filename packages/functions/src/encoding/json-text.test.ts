import { fromPlain } from "@planwalk/values";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toJsonText } from "./json-text.ts";

const { document } = fc.letrec((tie) => ({
  document: fc.oneof(
    { depthSize: "small" },
    fc.constantFrom(null, true, 0, -7, 2.5, "", 'a"<\n'),
    fc.array(tie("document"), { maxLength: 4 }),
    // Few keys, so that neighbours and nested objects share some at the same and at other positions.
    fc.dictionary(fc.constantFrom("", "a", "b", '"', "&"), tie("document"), { noNullPrototype: true }),
  ),
}));

test("what is written reads back as the same document", () => {
  const law = fc.property(document, (plain) => {
    expect(JSON.parse(toJsonText(fromPlain(plain)))).toEqual(plain);
  });
  fc.assert(law, { seed: 1, numRuns: 500 });
});
