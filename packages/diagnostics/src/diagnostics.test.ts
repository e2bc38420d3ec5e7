import fc from "fast-check";
import { expect, test } from "vitest";
import { inStableOrder, warning } from "./diagnostic.ts";
import { error, formatPlace } from "./index.ts";
import { positionAt } from "./source.ts";
import { didYouMean } from "./suggest.ts";

const file = { name: "main.tf", text: "a = 1\n😀 = 2\n" };

test("a position counts lines and code points from 1", () => {
  expect(positionAt(file, 0)).toEqual({ line: 1, column: 1 });
  expect(positionAt(file, file.text.indexOf("2"))).toEqual({ line: 2, column: 5 });
  expect(formatPlace({ file, start: 6, end: 8 })).toBe("main.tf:2");
});

test("only a near name is suggested", () => {
  expect(didYouMean("regoin", ["zone", "region"])).toBe(' Did you mean "region"?');
  expect(didYouMean("subnet", ["zone", "region"])).toBe("");
});

test("the stable order does not depend on the order of arrival, and drops repeats", () => {
  const at = (start) => ({ file, start, end: start + 1 });
  const sorted = [warning("w", "", at(4)), error("a", ""), error("b", "", at(0)), error("a", "", at(6))];
  const shuffles = fc.shuffledSubarray([...sorted, ...sorted], { minLength: 8 });
  fc.assert(
    fc.property(shuffles, (arrived) => void expect(inStableOrder(arrived)).toEqual(sorted)),
    { seed: 1 },
  );
});
