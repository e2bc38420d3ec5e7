import fc from "fast-check";
import { expect, test } from "vitest";
import { shareLists } from "./shared-lists.ts";

const linksOf = (list) => (list ? [list, ...linksOf(list.rest)] : []);

test("shared lists hold what they were given", () => {
  const property = fc.property(fc.array(fc.array(fc.nat(9))), (lists) => {
    const items = shareLists(lists, (list) => list).map((list) => linksOf(list).map(({ last }) => last));
    expect(items.map((list) => list.sort())).toEqual(lists.map((list) => list.toSorted()));
  });
  fc.assert(property, { seed: 1 });
});

test("the lists of a chain take one link for each block", () => {
  const lists = Array.from({ length: 50 }, (_, size) => Array.from({ length: size + 1 }, (_, i) => `r${i}`).sort());
  expect(new Set(shareLists(lists, (list) => list).flatMap(linksOf)).size).toBe(50);
});
