import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeYaml } from "./decode.ts";

test.each([
  ["a: [\n1,\n]\nb: *hunter2", "line 4"],
  ["a: 1\nb: !hunter2!x c", "line 2"],
  ["a: 1\nb: !hunter2^ c", "line 2"],
  ["a: 1\nb: 'hunter2\n", "line 2"],
  ["a: 'x\ny'\n  hunter2: 1", "line 3"],
  ["a: hunter2\n\n---\nb: 1", "line 3"],
])("the mistake in %j is placed, and not quoted", (source, line) => {
  expect(() => decodeYaml(source)).toThrow(line);
  expect(() => decodeYaml(source)).not.toThrow("hunter2");
});

test("the lines inside brackets may start in any column", () => {
  const data = fc.array(fc.dictionary(fc.constantFrom("a", "b: [", "# c"), fc.array(fc.stringMatching(/^[ -~]*$/))));
  fc.assert(
    fc.property(data, fc.constantFrom(" ", "\t", "    "), (value, indentation) => {
      const spread = `top:\n  - key: ${JSON.stringify(value, null, indentation)}\nnext: 1`;
      expect(decodeYaml(spread)).toEqual(decodeYaml(JSON.stringify({ top: [{ key: value }], next: 1 })));
    }),
    { seed: 1 },
  );
});
